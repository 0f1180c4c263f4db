import { type APIComponentInContainer, type APITextDisplayComponent, ButtonStyle } from "discord.js";
import { type Button, button, gallery, type Part, row, rows, small, text } from "../../../discord/screen.ts";
import type { Picture } from "../../../kit/pictures.ts";
import type { GamePart, PanelScene, Scene } from "../../../tables/tabletop.ts";
import { listOf } from "../../../texts/catalogue.ts";
import { seatMark } from "../../seat-marks.ts";
import { handPicture, tablePicture } from "../pictures/index.ts";
import { type CuBirds, type FlockOption, flockKeeps, flockOptions, isLastDeal, previewLay } from "../rules/index.ts";
import { BIRDS, cardsIn, countOf, type Group, type Species } from "../species.ts";
import { ENDS, type End, type PublicView, type SeatView } from "../types.ts";
import { flockSizes, Phrases } from "./phrases.ts";

/** The fences: a picture that its alt text describes, or words. */
function fencesPart(scene: Scene<PublicView>, draw: () => Picture, alsoShown: string[] = []): Part {
  const say = new Phrases(scene);
  const lines = say.fences(scene.view);
  if (!scene.pictures) return { components: [text(`**${say.t("table-fences")}**`, ...lines)] };
  const picture = draw();
  return { components: [gallery(picture, `${[...lines, ...alsoShown].join(". ")}.`)], picture };
}

/** Each seat's cards and progress, and the deck. `hands` shows every hand, once the game is over. */
function standings(scene: Scene<PublicView>, hands?: SeatView[]): APITextDisplayComponent {
  const { view, names } = scene;
  const say = new Phrases(scene);
  const { rules } = view.options;
  const seats = view.players.flatMap((player, seat) => {
    const hand = hands?.[seat]?.hand;
    const collection = scene.pictures
      ? say.line(player.collection)
      : `${say.t("table-collection")}: ${say.words(player.collection)}`;
    return [
      `**${names[seat]}** · ${hand ? `${say.t("table-hand")}: ${say.words(hand)}` : say.t("table-cards", { count: player.handSize })}`,
      small(`${collection} · ${say.progress(player, rules)}`),
    ];
  });
  const round = rules === "standard" ? say.t("table-round", { round: view.round }) : say.t("rule-set-simplified");
  return text(
    ...seats,
    small(`${round} · ${say.t("table-deck", { deck: view.deckSize, discards: view.discardSize })}`),
  );
}

const ENDINGS = {
  sevenSpecies: "result-seven-species",
  twoTrios: "result-two-trios",
  fenceUnfilled: "result-fence-unfilled",
  dealShort: "result-deal-short",
} as const;

function resultLines(scene: Scene<PublicView>): APITextDisplayComponent[] {
  const { result } = scene.view;
  if (!result) return [];
  const say = new Phrases(scene);
  const winners = listOf(
    scene.language,
    result.winners.map((seat) => scene.names[seat] ?? ""),
  );
  return [
    text(
      `### 🏆 ${say.t("result-winners", { names: winners, count: result.winners.length })}`,
      say.t(ENDINGS[result.reason]),
    ),
  ];
}

/** The message that everyone sees. */
export function board(scene: Scene<PublicView>, hands?: SeatView[]): GamePart {
  const say = new Phrases(scene);
  const collections = scene.view.players.map(
    ({ collection }, seat) => `${seatMark(seat).emoji} ${say.t("table-collection")}: ${say.words(collection)}`,
  );
  const { components, picture } = fencesPart(scene, () => tablePicture(scene.view), collections);
  return {
    components: [...components, standings(scene, hands), ...resultLines(scene)],
    picture,
    storyAt: components.length + 1,
  };
}

type HandScene = PanelScene<CuBirds>;
type Prompt = APIComponentInContainer[];

function handLines({ view }: HandScene, say: Phrases): string[] {
  const { rules } = view.options;
  return view.hand.map((group) => {
    const ready = flockKeeps(rules, group.species, group.count) > 0 ? `, ${say.t("table-ready")}` : "";
    return `${say.group(group)} (${say.t("table-flock-sizes", { sizes: flockSizes(rules, group.species) })}${ready})`;
  });
}

/** What emptying the hand would bring about, said before the move that does it. */
function emptyHandWarning({ view }: HandScene, say: Phrases, round: string, hand = "", discarded = 0): string {
  const warning = view.options.rules === "standard" ? round : hand;
  return isLastDeal(view, discarded) ? `${warning}\n${say.t("panel-last-deal")}`.trim() : warning;
}

function chooseSpecies(scene: HandScene, say: Phrases): Prompt {
  const { rules } = scene.view.options;
  const [example] = scene.view.hand;
  const legend = ({ species, count: held }: Group): string => {
    const { smallFlock: small, bigFlock: big } = BIRDS[species];
    return rules === "standard"
      ? say.t("panel-legend", { held, small, big })
      : say.t("panel-legend-simplified", { held, small });
  };
  const canCapture = (species: Species): boolean =>
    scene.view.fences.some((birds) => birds.length > 1 && countOf(birds, species) > 0);
  const buttons = scene.view.hand.map(({ species, count }) =>
    button(scene.focusId(species), `${say.name(species)} ×${count} · ${flockSizes(rules, species)}`, {
      style: canCapture(species) ? ButtonStyle.Success : ButtonStyle.Secondary,
      emoji: scene.app.emoji(species),
    }),
  );
  return [text(say.t("panel-choose-species"), example && small(legend(example))), ...rows(buttons, 5)];
}

function chooseEnd(scene: HandScene, say: Phrases, laid: Group): Prompt {
  const { view } = scene;
  const { species } = laid;
  const endButton = (fence: number, end: End): Button => {
    const captured = previewLay(view, species, fence, end);
    const gain = captured.length > 0 ? `+${say.words(captured)}` : say.t("panel-nothing");
    return button(scene.moveId({ type: "lay", species, fence, end }), `${fence + 1} ${say.end(end)}: ${gain}`, {
      style: captured.length > 0 ? ButtonStyle.Success : ButtonStyle.Secondary,
      emoji: captured[0] && scene.app.emoji(captured[0].species),
    });
  };
  const isWholeHand = laid.count === cardsIn(view.hand);
  return [
    text(
      say.t("panel-choose-end", { birds: `${say.emoji(species) ?? ""} ${say.group(laid)}`.trim() }),
      small(say.t("panel-end-legend")),
      isWholeHand && emptyHandWarning(scene, say, say.t("panel-last-cards-round"), say.t("panel-last-cards-hand")),
    ),
    ...view.fences.flatMap((birds, fence) => [
      text(`**${say.t("table-fence", { number: fence + 1 })}** ${say.line(birds)}`),
      row(...ENDS.map((end) => endButton(fence, end))),
    ]),
    row(button(scene.focusId(null), say.t("panel-other-birds"), { emoji: "↩️" })),
  ];
}

function askDraw(scene: HandScene, say: Phrases): Prompt {
  const empty = scene.view.hand.length === 0;
  const refill = scene.view.options.rules === "standard" ? say.t("panel-end-round") : say.t("panel-new-hand");
  return [
    text(say.t("panel-ask-draw"), empty && emptyHandWarning(scene, say, say.t("panel-empty-hand-round"))),
    row(
      button(scene.moveId({ type: "draw" }), say.t("panel-draw"), { style: ButtonStyle.Primary }),
      button(scene.moveId({ type: "pass" }), empty ? refill : say.t("panel-no-draw")),
    ),
  ];
}

const emptiesHand = ({ birds, wins }: FlockOption, view: SeatView): boolean =>
  !wins && birds.count === cardsIn(view.hand);

export function flockLabel(option: FlockOption, view: SeatView, say: Phrases): string {
  const label = say.t("panel-flock", { birds: say.group(option.birds), kept: option.kept });
  if (option.wins) return `${label} · ${say.t("panel-wins")}`;
  return view.options.rules === "standard" && emptiesHand(option, view)
    ? `${label} · ${say.t("panel-ends-round")}`
    : label;
}

function askFlock(scene: HandScene, say: Phrases): Prompt {
  const { view } = scene;
  const options = flockOptions(view, view.hand);
  const emptying = options.find((option) => emptiesHand(option, view));
  const buttons = options.map((option) =>
    button(scene.moveId({ type: "flock", species: option.birds.species }), flockLabel(option, view, say), {
      style: option.wins ? ButtonStyle.Success : ButtonStyle.Primary,
      emoji: scene.app.emoji(option.birds.species),
    }),
  );
  return [
    text(
      say.t("panel-ask-flock"),
      emptying &&
        emptyHandWarning(scene, say, say.t("panel-flock-empties-round"), "", emptying.birds.count - emptying.kept),
    ),
    ...rows([...buttons, button(scene.moveId({ type: "pass" }), say.t("panel-no-flock"))], 3),
  ];
}

const PROMPTS = { lay: chooseSpecies, draw: askDraw, flock: askFlock };

/** The message that only one seat sees: its hand, and what it may do. */
export function panel(scene: HandScene): GamePart {
  const { view } = scene;
  if (view.result) return board(scene);
  const say = new Phrases(scene);
  const yourHand = say.t("table-your-hand");
  const empty = say.t("table-empty");
  const hand = handLines(scene, say);
  const { components, picture } = fencesPart(scene, () => handPicture(view), [
    `${yourHand}: ${hand.join(", ") || empty}`,
  ]);
  const laid = view.decision === "lay" && view.hand.find(({ species }) => species === scene.focus);
  const handText = scene.pictures
    ? []
    : [text(`**${yourHand}**`, ...(hand.length > 0 ? hand.map((line) => `- ${line}`) : [empty]))];
  // The choice of an end lists the fences itself.
  if (laid) return { components: [...(picture ? components : handText), ...chooseEnd(scene, say, laid)], picture };
  const prompt = view.decision ? PROMPTS[view.decision](scene, say) : [];
  return { components: [standings(scene), ...components, ...handText, ...prompt], picture, storyAt: 1 };
}
