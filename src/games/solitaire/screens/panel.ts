import { type APIComponentInContainer, ButtonStyle } from "discord.js";
import { type Button, type ButtonLook, button, LIMITS, menu, row, rows, small, text } from "../../../discord/screen.ts";
import type { GamePart, PanelScene } from "../../../tables/tabletop.ts";
import { TABLE_TEXTS } from "../../../tables/texts/index.ts";
import type { Solitaire } from "../rules/index.ts";
import { isFoundation, pileAt, STOCK, WASTE } from "../rules/layout.ts";
import { CONCEDE, FINISH, formatMove, SWITCH_AUTO, SWITCH_DRAW, TURN, UNDO } from "../rules/moves.ts";
import type { SeatView } from "../rules/views.ts";
import { board, rankingButtons, tablePart } from "./board.ts";
import { choicesIn } from "./choices.ts";
import { type Hint, hintPrompt } from "./hints.ts";
import { Phrases } from "./phrases.ts";

type Scene = PanelScene<Solitaire>;
type Prompt = APIComponentInContainer[];

/** With a hint and both menus, this many keep the panel within Discord's 40 components. */
const MOVE_BUTTONS = 10;
/** With more moves than this, the idle ones go in the menu, so that the table still fits on a phone. */
const FEW_MOVES = 5;

/** What a player is asked to confirm, as the panel's focus. */
export const QUESTIONS = ["undo", "hint", "draw", "restart", "giveUp"] as const;
export type Question = (typeof QUESTIONS)[number];

/** Any help would cost this game its place in the daily ranking. */
export const rankAtStake = ({ options, assisted }: SeatView): boolean => Boolean(options.daily?.ranked) && !assisted;

/** The control that does it, with no question asked. */
function doIt(scene: Scene, say: Phrases, question: Question): { id: string; label: string; look: ButtonLook } {
  const { t } = say;
  const { view } = scene;
  const giveUp = TABLE_TEXTS.in(scene.language)("button-give-up");
  return {
    undo: { id: scene.moveId(UNDO), label: t("panel-undo"), look: { emoji: "↩️", disabled: !view.canUndo } },
    hint: { id: scene.actionId("hint"), label: t("panel-hint"), look: { emoji: "💡" } },
    draw: {
      id: scene.moveId(SWITCH_DRAW),
      label: t("panel-switch-draw", { cards: view.draw === 1 ? 3 : 1 }),
      look: {},
    },
    restart: { id: scene.actionId("restart"), label: t("panel-restart"), look: { disabled: view.moves === 0 } },
    giveUp: { id: scene.actionId("end"), label: giveUp, look: {} },
  }[question];
}

const endsGame = (question: Question): boolean => question === "restart" || question === "giveUp";

function control(scene: Scene, say: Phrases, question: Question): Button {
  const { id, label, look } = doIt(scene, say, question);
  return button(endsGame(question) || rankAtStake(scene.view) ? scene.focusId(question) : id, label, look);
}

function confirm(scene: Scene, say: Phrases, question: Question): Prompt {
  const { t } = say;
  const { view } = scene;
  const { id, label, look } = doIt(scene, say, question);
  const giveUp = view.moves > 0 ? t("panel-ask-give-up") : t("panel-ask-give-up-unplayed");
  const ending = [
    question === "restart" ? t("panel-ask-restart") : giveUp,
    rankAtStake(view) && t("panel-last-attempt"),
  ];
  return [
    endsGame(question) ? text(...ending) : text(t("panel-ask-help")),
    row(
      button(scene.focusId(null), t("panel-keep-playing"), { style: ButtonStyle.Primary }),
      button(id, label, { ...look, style: ButtonStyle.Danger }),
    ),
  ];
}

function cardMoves(scene: Scene, say: Phrases): Prompt {
  const { layout, stuck } = scene.view;
  const choices = choicesIn(layout);
  if (choices.length === 0) return stuck ? [] : [text(small(say.t("panel-no-card-moves")))];
  const useful = choices.filter(({ worth }) => worth === "useful");
  const distinct = choices.filter(({ worth }) => worth !== "repeat");
  const shown = distinct.length <= FEW_MOVES ? distinct : useful.slice(0, MOVE_BUTTONS);
  const buttons = shown.map(({ move, worth }) =>
    button(scene.moveId(move), say.transfer(layout, move), {
      style: worth === "useful" ? ButtonStyle.Success : ButtonStyle.Secondary,
      emoji: isFoundation(move.from) ? "⤵️" : undefined,
    }),
  );
  const others = choices
    .filter((choice) => !shown.includes(choice))
    .map(({ move }) => ({
      value: formatMove(move),
      label: `${say.transfer(layout, move)} · ${say.t("table-pile", { number: move.to + 1 })}`,
    }));
  const pages = [others.slice(0, LIMITS.choices), others.slice(LIMITS.choices)].filter((page) => page.length > 0);
  return [
    ...rows(buttons, MOVE_BUTTONS / 2),
    ...pages.map((options, page) => menu(scene.actionId("pick", page), say.t("panel-other-moves"), options)),
  ];
}

const hasTalon = ({ layout }: SeatView): boolean => pileAt(layout, STOCK) + pileAt(layout, WASTE) !== "";

/** What there is to say when the game is as good as over. */
function verdict(scene: Scene, say: Phrases): Prompt {
  const { view } = scene;
  const { t } = say;
  if (view.canFinish) {
    return [
      text(`🎉 ${t("panel-decided")}`, hasTalon(view) && small(t("panel-finish-recycles"))),
      row(button(scene.moveId(FINISH), t("panel-finish"), { style: ButtonStyle.Success, emoji: "🏁" })),
    ];
  }
  if (!view.stuck) return [];
  return [
    text(`🚧 ${view.stuck === "fully" ? t("panel-stuck") : t("panel-stuck-drawing-three")}`),
    row(button(scene.moveId(CONCEDE), t("panel-concede"), { style: ButtonStyle.Danger })),
  ];
}

/** They come last, where a message that grows and shrinks keeps them under the thumb. */
function controls(scene: Scene, say: Phrases): Prompt {
  const { view } = scene;
  const { t } = say;
  const recycles = pileAt(view.layout, STOCK) === "" && hasTalon(view);
  const turn = button(scene.moveId(TURN), recycles ? t("panel-recycle", { cost: view.recycleCost }) : t("panel-turn"), {
    style: ButtonStyle.Primary,
    disabled: !hasTalon(view),
  });
  return [
    row(turn, control(scene, say, "undo"), control(scene, say, "hint")),
    row(
      control(scene, say, "draw"),
      button(scene.moveId(SWITCH_AUTO), t("panel-auto", { on: view.auto })),
      ...(rankAtStake(view) ? [] : rankingButtons(scene)),
    ),
  ];
}

export function panel(scene: Scene): GamePart {
  if (scene.view.result) return board(scene, "won");
  const say = new Phrases(scene.language);
  const hint = scene.aside as Hint | undefined;
  const hinted = hint && "play" in hint && hint.play.type === "transfer" ? hint.play : undefined;
  const { components, picture } = tablePart(scene, hinted);
  const table = { picture, storyAt: components.length };
  const question = QUESTIONS.find((each) => each === scene.focus);
  if (question) return { ...table, components: [...components, ...confirm(scene, say, question)] };
  const advice = hint ? hintPrompt(scene, hint) : verdict(scene, say);
  return {
    ...table,
    components: [...components, ...advice, ...cardMoves(scene, say), ...controls(scene, say)],
    footer: [control(scene, say, "restart"), control(scene, say, "giveUp")],
  };
}
