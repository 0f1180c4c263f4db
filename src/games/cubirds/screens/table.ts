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
  if (!scene.pictures) return { components: [text(`**${say.texts.table.fences}**`, ...lines)] };
  const picture = draw();
  return { components: [gallery(picture, `${[...lines, ...alsoShown].join(". ")}.`)], picture };
}

/** Each seat's cards and progress, and the deck. `hands` shows every hand, once the game is over. */
function standings(scene: Scene<PublicView>, hands?: SeatView[]): APITextDisplayComponent {
  const { view, names } = scene;
  const say = new Phrases(scene);
  const { table } = say.texts;
  const { rules } = view.options;
  const seats = view.players.flatMap((player, seat) => {
    const hand = hands?.[seat]?.hand;
    const collection = scene.pictures
      ? say.line(player.collection)
      : `${table.collection}: ${say.words(player.collection)}`;
    return [
      `**${names[seat]}** · ${hand ? `${table.hand}: ${say.words(hand)}` : table.cards(player.handSize)}`,
      small(`${collection} · ${say.progress(player, rules)}`),
    ];
  });
  const round = rules === "standard" ? table.round(view.round) : say.texts.ruleSets.simplified;
  return text(...seats, small(`${round} · ${table.deck(view.deckSize, view.discardSize)}`));
}

function resultLines(scene: Scene<PublicView>): APITextDisplayComponent[] {
  const { result } = scene.view;
  if (!result) return [];
  const texts = new Phrases(scene).texts.result;
  const winners = listOf(
    scene.language,
    result.winners.map((seat) => scene.names[seat] ?? ""),
  );
  return [text(`### 🏆 ${texts.winners(winners, result.winners.length)}`, texts[result.reason])];
}

/** The message that everyone sees. */
export function board(scene: Scene<PublicView>, hands?: SeatView[]): GamePart {
  const say = new Phrases(scene);
  const collections = scene.view.players.map(
    ({ collection }, seat) => `${seatMark(seat).emoji} ${say.texts.table.collection}: ${say.words(collection)}`,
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
  const { table } = say.texts;
  return view.hand.map((group) => {
    const ready = flockKeeps(rules, group.species, group.count) > 0 ? `, ${table.ready}` : "";
    return `${say.group(group)} (${table.flockSizes(flockSizes(rules, group.species))}${ready})`;
  });
}

/** What emptying the hand would bring about, said before the move that does it. */
function emptyHandWarning({ view }: HandScene, say: Phrases, round: string, hand = "", discarded = 0): string {
  const warning = view.options.rules === "standard" ? round : hand;
  return isLastDeal(view, discarded) ? `${warning}\n${say.texts.panel.lastDeal}`.trim() : warning;
}

function chooseSpecies(scene: HandScene, say: Phrases): Prompt {
  const { rules } = scene.view.options;
  const [example] = scene.view.hand;
  const { smallFlock, bigFlock } = BIRDS[example?.species ?? "robin"];
  const canCapture = (species: Species): boolean =>
    scene.view.fences.some((birds) => birds.length > 1 && countOf(birds, species) > 0);
  const buttons = scene.view.hand.map(({ species, count }) =>
    button(scene.focusId(species), `${say.name(species)} ×${count} · ${flockSizes(rules, species)}`, {
      style: canCapture(species) ? ButtonStyle.Success : ButtonStyle.Secondary,
      emoji: scene.app.emoji(species),
    }),
  );
  return [
    text(
      say.texts.panel.chooseSpecies,
      example && small(say.texts.panel.legend(example.count, smallFlock, rules === "standard" ? bigFlock : null)),
    ),
    ...rows(buttons, 5),
  ];
}

function chooseEnd(scene: HandScene, say: Phrases, laid: Group): Prompt {
  const { view } = scene;
  const { panel, table, ends } = say.texts;
  const { species } = laid;
  const endButton = (fence: number, end: End): Button => {
    const captured = previewLay(view, species, fence, end);
    const gain = captured.length > 0 ? `+${say.words(captured)}` : panel.nothing;
    return button(scene.moveId({ type: "lay", species, fence, end }), `${fence + 1} ${ends[end]}: ${gain}`, {
      style: captured.length > 0 ? ButtonStyle.Success : ButtonStyle.Secondary,
      emoji: captured[0] && scene.app.emoji(captured[0].species),
    });
  };
  const isWholeHand = laid.count === cardsIn(view.hand);
  return [
    text(
      panel.chooseEnd(`${say.emoji(species) ?? ""} ${say.group(laid)}`.trim()),
      small(panel.endLegend),
      isWholeHand && emptyHandWarning(scene, say, panel.lastCardsRound, panel.lastCardsHand),
    ),
    ...view.fences.flatMap((birds, fence) => [
      text(`**${table.fence(fence + 1)}** ${say.line(birds)}`),
      row(...ENDS.map((end) => endButton(fence, end))),
    ]),
    row(button(scene.focusId(null), panel.otherBirds, { emoji: "↩️" })),
  ];
}

function askDraw(scene: HandScene, say: Phrases): Prompt {
  const { panel } = say.texts;
  const empty = scene.view.hand.length === 0;
  const refill = scene.view.options.rules === "standard" ? panel.endRound : panel.newHand;
  return [
    text(panel.askDraw, empty && emptyHandWarning(scene, say, panel.emptyHandRound)),
    row(
      button(scene.moveId({ type: "draw" }), panel.draw, { style: ButtonStyle.Primary }),
      button(scene.moveId({ type: "pass" }), empty ? refill : panel.noDraw),
    ),
  ];
}

const emptiesHand = ({ birds, wins }: FlockOption, view: SeatView): boolean =>
  !wins && birds.count === cardsIn(view.hand);

export function flockLabel(option: FlockOption, view: SeatView, say: Phrases): string {
  const { panel } = say.texts;
  const label = panel.flock(say.group(option.birds), option.kept);
  if (option.wins) return `${label} · ${panel.wins}`;
  return view.options.rules === "standard" && emptiesHand(option, view) ? `${label} · ${panel.endsRound}` : label;
}

function askFlock(scene: HandScene, say: Phrases): Prompt {
  const { view } = scene;
  const { panel } = say.texts;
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
      panel.askFlock,
      emptying && emptyHandWarning(scene, say, panel.flockEmptiesRound, "", emptying.birds.count - emptying.kept),
    ),
    ...rows([...buttons, button(scene.moveId({ type: "pass" }), panel.noFlock)], 3),
  ];
}

const PROMPTS = { lay: chooseSpecies, draw: askDraw, flock: askFlock };

/** The message that only one seat sees: its hand, and what it may do. */
export function panel(scene: HandScene): GamePart {
  const { view } = scene;
  if (view.result) return board(scene);
  const say = new Phrases(scene);
  const { yourHand, empty } = say.texts.table;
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
