import { type APIComponentInContainer, ButtonStyle } from "discord.js";
import { type Button, button, row, rows, small, text } from "../../../discord/screen.ts";
import type { GamePart, PanelScene } from "../../../tables/tabletop.ts";
import { handPicture } from "../pictures/index.ts";
import { type CuBirds, flockKeeps, previewLay } from "../rules/index.ts";
import { BIRDS, cardsIn, countOf, type Group, type Species } from "../species.ts";
import { ENDS, type End, type SeatView } from "../types.ts";
import { board, fencesPart, standings } from "./board.ts";
import { type FlockOption, flockOptions, isLastDeal } from "./outlook.ts";
import { flockSizes, Phrases } from "./phrases.ts";

type Scene = PanelScene<CuBirds>;
type Prompt = APIComponentInContainer[];

function handLines({ view }: Scene, say: Phrases): string[] {
  const { rules } = view.options;
  const { table } = say.texts;
  return view.hand.map((group) => {
    const ready = flockKeeps(rules, group.species, group.count) > 0 ? `, ${table.ready}` : "";
    return `${say.group(group)} (${table.flockSizes(flockSizes(rules, group.species))}${ready})`;
  });
}

/** What emptying the hand would bring about, said before the move that does it. */
function emptyHandWarning({ view }: Scene, say: Phrases, round: string, hand = "", discarded = 0): string {
  const warning = view.options.rules === "standard" ? round : hand;
  return isLastDeal(view, discarded) ? `${warning}\n${say.texts.panel.lastDeal}`.trim() : warning;
}

function chooseSpecies(scene: Scene, say: Phrases): Prompt {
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

function chooseEnd(scene: Scene, say: Phrases, laid: Group): Prompt {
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

function askDraw(scene: Scene, say: Phrases): Prompt {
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

function askFlock(scene: Scene, say: Phrases): Prompt {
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

export function panel(scene: Scene): GamePart {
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
