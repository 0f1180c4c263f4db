import type { PressVisit } from "../../discord/command.ts";
import { rulesScreen } from "../screens/rules.ts";
import type { Action } from "../screens/stage.ts";
import type { Tabletop } from "../tabletop.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { bringTableDown, rematch } from "./opening.ts";
import { focusPanel, giveHint, makeMove, openPanel, showReplay, switchDisplay } from "./playing.ts";
import {
  changeComputers,
  chooseStarter,
  endGame,
  join,
  keepPlaying,
  leaveTable,
  startGame,
  switchHints,
} from "./seating.ts";
import { TableVisit } from "./table-visit.ts";

export type Press = (at: TableVisit, details: string[], chosen: string | undefined) => Promise<unknown>;

export const stepIn = (text: string | undefined): number => (text ? Number(text) : Number.NaN);

const PRESSES: Record<Exclude<Action, "share">, Press> = {
  join,
  leave: leaveTable,
  start: startGame,
  computers: (at, _, chosen = "") => changeComputers(at, chosen),
  first: (at, _, chosen = "") => chooseStarter(at, chosen),
  hints: (at, [on]) => switchHints(at, on === "on"),
  panel: (at) => openPanel(at),
  more: (at) => openPanel(at, { more: true }),
  focus: (at, [step, focus = ""]) => focusPanel(at, stepIn(step), focus),
  move: (at, [step, move = ""]) => makeMove(at, at.rules.parseMove(move), stepIn(step)),
  hint: giveHint,
  display: (at, [display]) => switchDisplay(at, display === "text"),
  end: (at, [as]) => endGame(at, as === "vote"),
  stay: keepPlaying,
  table: bringTableDown,
  rematch: (at) => (at.table.ending ? rematch(at.visit, at.table, at.tabletop) : at.refuse({ refused: "started" })),
  replay: (at, [turn], chosen) => showReplay(at, turn === undefined ? null : Number(chosen ?? turn)),
};

const IN_SOLO_GAMES: readonly string[] = ["panel", "more", "focus", "move", "display", "replay"] satisfies Action[];

/** Routes a control of a table: `parts` are the table's id, the action and its details. */
export async function pressAtTable(
  visit: PressVisit,
  tabletop: Tabletop,
  parts: string[],
  own: Record<string, Press>,
): Promise<unknown> {
  const { interaction, reply, roost } = visit;
  const [id = "", action = "", ...details] = parts;
  if (id === "rules") {
    const screen = rulesScreen(tabletop, visit.look, Number(action));
    return action === "" ? reply.open(screen) : reply.show(screen);
  }
  const table = await roost.tables.get({ scope: visit.scope, id });
  if (table?.game !== tabletop.id) {
    return reply.tell(
      TABLE_TEXTS.in(visit.language)("notice-gone", { create: roost.app.mention(`${tabletop.id} new`) }),
    );
  }
  if (table.solo && table.host !== visit.person.id) return reply.tell(TABLE_TEXTS.in(visit.language)("solo-not-yours"));
  const shared = table.solo && !IN_SOLO_GAMES.includes(action) ? {} : PRESSES;
  const press = [own, shared]
    .flatMap((presses) => Object.entries<Press>(presses))
    .find(([name]) => name === action)?.[1];
  if (!press) return visit.tellOutdated();
  const chosen = interaction.isAnySelectMenu() ? interaction.values[0] : undefined;
  return TableVisit.run(visit, table, (at) => press(at, details, chosen));
}
