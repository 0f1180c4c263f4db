import type { GamePart, PanelScene, Scene } from "../../../kit/game.ts";
import type { Picture } from "../../../kit/pictures.ts";
import { winnersAt } from "../../../kit/rules.ts";
import {
  type Button,
  ButtonStyle,
  button,
  type Components,
  gallery,
  type Part,
  row,
  rows,
  seatMark,
  small,
  text,
} from "../../../kit/screens.ts";
import { listOf } from "../../../kit/texts.ts";
import { handPicture, tablePicture } from "../pictures/index.ts";
import { type CuBirds, type FlockOption, flockKeeps, flockOptions, isLastDeal, previewLay } from "../rules/index.ts";
import { BIRDS, cardsIn, countOf, type Group, type Species } from "../species.ts";
import { ENDS, type End, type PublicView, type SeatView } from "../types.ts";
import { explainMove } from "./advice.ts";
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
function standings(scene: Scene<PublicView>, hands?: SeatView[]): Components[number] {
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

function resultLines(scene: Scene<PublicView>): Components {
  const { view, places, names, language } = scene;
  if (!view.result || !places) return [];
  const { t } = new Phrases(scene);
  const winners = names.filter((_, seat) => places[seat] === 1);
  const { winners: seats, reason } = view.result;
  // A seat that was forfeited may have ended the game, and then the reason must say whose it was.
  const whose = seats.some((seat) => places[seat] !== 1) && (reason === "sevenSpecies" || reason === "twoTrios");
  return [
    text(
      winners.length > 0 &&
        `### 🏆 ${t("result-winners", { names: listOf(language, winners), count: winners.length })}`,
      `${whose ? `${names[seats[0] as number]}: ` : ""}${t(ENDINGS[reason])}`,
    ),
  ];
}

const withWinners = ({ view, places }: Scene<PublicView>): PublicView =>
  view.result && places ? { ...view, result: { ...view.result, winners: winnersAt(places) } } : view;

/** The message that everyone sees. */
export function table(scene: Scene<PublicView>, hands?: SeatView[]): GamePart {
  const say = new Phrases(scene);
  const collections = scene.view.players.map(
    ({ collection }, seat) => `${seatMark(seat).emoji} ${say.t("table-collection")}: ${say.words(collection)}`,
  );
  const { components, picture } = fencesPart(scene, () => tablePicture(withWinners(scene)), collections);
  return {
    components: [...components, standings(scene, hands), ...resultLines(scene)],
    picture,
    storyAt: components.length + 1,
  };
}

type HandScene = PanelScene<CuBirds>;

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

function chooseSpecies(scene: HandScene, say: Phrases): Components {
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

function chooseEnd(scene: HandScene, say: Phrases, laid: Group): Components {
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

function askDraw(scene: HandScene, say: Phrases): Components {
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

function askFlock(scene: HandScene, say: Phrases): Components {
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
  if (view.result) return table(scene);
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
  const shown = laid
    ? [...(picture ? components : handText), ...chooseEnd(scene, say, laid)]
    : [standings(scene), ...components, ...handText, ...(view.decision ? PROMPTS[view.decision](scene, say) : [])];
  const { hint, hintId } = scene;
  const play = hint && button(`${scene.moveId(hint)}:hint`, say.t("panel-play-hint"), { style: ButtonStyle.Success });
  return {
    components: play ? [...shown, text(`💡 ${explainMove(hint, scene)}`), row(play)] : shown,
    picture,
    storyAt: laid ? undefined : 1,
    footer: hintId && !hint ? [button(hintId, say.t("panel-hint"), { emoji: "💡" })] : [],
  };
}
