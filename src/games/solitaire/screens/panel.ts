import type { GamePart, PanelScene } from "../../../kit/game.ts";
import { ButtonStyle, button, type Components, LIMITS, menu, row, rows, small, text } from "../../../kit/screens.ts";
import type { Solitaire } from "../rules/index.ts";
import { isFoundation, pileAt, STOCK, WASTE } from "../rules/layout.ts";
import { FINISH, formatMove, SWITCH_AUTO, SWITCH_DRAW, TURN, UNDO } from "../rules/moves.ts";
import type { SeatView } from "../rules/views.ts";
import { choicesIn } from "./choices.ts";
import { hintOf, hintPrompt } from "./hints.ts";
import { Phrases } from "./phrases.ts";
import { rankingButtons, table, tablePart } from "./table.ts";

type Scene = PanelScene<Solitaire>;

/** With a hint and both menus, this many keep the panel within Discord's 40 components. */
const MOVE_BUTTONS = 10;
/** With more moves than this, the idle ones go in the menu, so that the table still fits on a phone. */
const FEW_MOVES = 5;

/** Any help would cost this game its place in the daily ranking. */
export const rankAtStake = ({ options, assisted }: SeatView): boolean => Boolean(options.daily?.ranked) && !assisted;

function cardMoves(scene: Scene, say: Phrases): Components {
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
function verdict(scene: Scene, say: Phrases): Components {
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
    row(button(scene.actionId("concede"), t("panel-concede"), { style: ButtonStyle.Danger })),
  ];
}

/** They come last, where a message that grows and shrinks keeps them under the thumb. */
function controls(scene: Scene, say: Phrases): Components {
  const { view } = scene;
  const { t } = say;
  const recycles = pileAt(view.layout, STOCK) === "" && hasTalon(view);
  const turn = button(scene.moveId(TURN), recycles ? t("panel-recycle", { cost: view.recycleCost }) : t("panel-turn"), {
    style: ButtonStyle.Primary,
    disabled: !hasTalon(view),
  });
  return [
    row(
      turn,
      button(scene.moveId(UNDO), t("panel-undo"), { emoji: "↩️", disabled: !view.canUndo }),
      button(scene.actionId("hint"), t("panel-hint"), { emoji: "💡" }),
    ),
    row(
      button(scene.moveId(SWITCH_DRAW), t("panel-switch-draw", { cards: view.draw === 1 ? 3 : 1 })),
      button(scene.moveId(SWITCH_AUTO), t("panel-auto", { on: view.auto })),
      ...(rankAtStake(view) ? [] : rankingButtons(scene)),
    ),
  ];
}

export function panel(scene: Scene): GamePart {
  if (scene.view.result) return table(scene, "won");
  const say = new Phrases(scene.language);
  const hint = scene.hint && hintOf(scene.hint);
  const hinted = hint && "play" in hint && hint.play.type === "transfer" ? hint.play : undefined;
  const { components, picture } = tablePart(scene, hinted);
  const advice = hint ? hintPrompt(scene, hint) : verdict(scene, say);
  return {
    picture,
    storyAt: components.length,
    components: [...components, ...advice, ...cardMoves(scene, say), ...controls(scene, say)],
    footer: [
      button(scene.actionId("restart"), say.t("panel-restart"), { disabled: scene.view.moves === 0 }),
      button(scene.actionId("end"), say.t("panel-give-up")),
    ],
  };
}
