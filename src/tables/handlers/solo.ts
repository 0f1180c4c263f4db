import { ButtonStyle } from "discord.js";
import type { Subcommand } from "../../discord/command.ts";
import { commonWords } from "../../discord/command.ts";
import { obstaclesOf, stopsPosting } from "../../discord/permissions.ts";
import type { Visit } from "../../discord/visit.ts";
import type { Seed } from "../../games/chance.ts";
import type { GameTypes } from "../../games/game.ts";
import { secretSeed } from "../../games/seeds.ts";
import { openListed } from "../../players/history.ts";
import { publicStage } from "../delivery/channel.ts";
import { newSoloGame } from "../model/lobby.ts";
import { leave } from "../model/presence.ts";
import type { Table } from "../model/table.ts";
import { sharedScreen } from "../screens/board.ts";
import { obstacleAdvice } from "../screens/status.ts";
import type { Tabletop } from "../tabletop.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { type OwnOptions, type TableHandler, viewAt } from "./game-command.ts";
import { placeOf } from "./opening.ts";
import { openPanel } from "./playing.ts";
import type { Press } from "./presses.ts";
import { TableVisit } from "./table-visit.ts";

export interface Deal {
  options: unknown;
  seed: Seed;
}

export interface SoloSpec<T extends GameTypes> extends OwnOptions<T> {
  /** For a game in which not every seed will do. */
  deal?(visit: Visit, options: T["options"]): Promise<Deal>;
}

/** This person's latest solo game of a kind, which may be over. */
export const soloTable = (visit: Visit, tabletop: Tabletop): Promise<Table | undefined> =>
  visit.roost.tables.soloOf(visit.scope, tabletop.id, visit.person.id);

export const soloViewOf = async <T extends GameTypes>(
  visit: Visit,
  tabletop: Tabletop<T>,
): Promise<T["seatView"] | null> => viewAt(visit, tabletop, await soloTable(visit, tabletop));

/** A subcommand's handler that works on this person's own game. */
export function atSoloTable(tabletop: Tabletop, handle: TableHandler): Subcommand["run"] {
  return async (visit) => {
    const table = await soloTable(visit, tabletop);
    if (table) return TableVisit.run(visit, table, (at) => handle(at, visit.interaction.options));
    return visit.reply.tell(
      TABLE_TEXTS.in(visit.language)("solo-no-game", { create: visit.roost.app.mention(`${tabletop.id} new`) }),
    );
  };
}

function offerResume(at: TableVisit): Promise<unknown> {
  const { stage } = at;
  return at.visit.reply.tell(
    stage.texts("solo-busy", { game: stage.title }),
    stage.button("panel", "resume", { style: ButtonStyle.Primary, emoji: "▶️" }),
    stage.button("end", "give-up", { style: ButtonStyle.Danger }),
  );
}

/** Starts a game for this person and shows it, unless they have one going. */
export async function openSolo(
  visit: Visit,
  tabletop: Tabletop,
  deal: () => Promise<Deal>,
  show = (at: TableVisit): Promise<unknown> => at.showPanel(),
): Promise<unknown> {
  const { roost } = visit;
  const current = await soloTable(visit, tabletop);
  if (current && !current.ending) return TableVisit.run(visit, current, offerResume);
  const { options, seed } = await deal();
  const game = newSoloGame(placeOf(visit, tabletop), tabletop.rules, visit.person, options, seed, roost.uptime.now());
  const { table, opened } = await openListed(roost, game);
  // The new game may take over the last one's message, which must then stop refreshing.
  if (opened && current) await roost.delivery.of(current).panel(visit.person.id).close();
  return TableVisit.run(visit, table, opened ? show : offerResume);
}

export async function giveUp(at: TableVisit): Promise<unknown> {
  const refusal = await at.change((table, now) => leave(table, at.user, now));
  return refusal ? at.refuse(refusal) : at.showPanel();
}

async function share(at: TableVisit): Promise<unknown> {
  const { visit } = at;
  const obstacles = obstaclesOf(visit.interaction);
  if (stopsPosting(obstacles)) return visit.reply.tell(obstacleAdvice(obstacles, visit.language));
  return visit.reply.post(
    sharedScreen(publicStage(visit.roost, { ...at.table, obstacles, language: visit.serverLanguage })),
  );
}

/** `new`, `resume` and `end` for a game that one person plays in private, and the controls that go with them. */
export function soloParts<T extends GameTypes>(
  tabletop: Tabletop<T>,
  spec: SoloSpec<T>,
): { subcommands: Record<"new" | "resume" | "end", Subcommand>; presses: Record<"end" | "share" | "rematch", Press> } {
  const open = (visit: Visit, options: T["options"]): Promise<unknown> =>
    openSolo(visit, tabletop, async () => spec.deal?.(visit, options) ?? { options, seed: secretSeed() });
  return {
    subcommands: {
      new: {
        words: commonWords("new-solo"),
        options: spec.options,
        run: (visit) => open(visit, spec.readOptions(visit.interaction.options)),
      },
      resume: { words: commonWords("resume"), run: atSoloTable(tabletop, (at) => openPanel(at)) },
      end: { words: commonWords("give-up"), run: atSoloTable(tabletop, giveUp) },
    },
    presses: { end: giveUp, share, rematch: (at) => open(at.visit, at.table.setup.options) },
  };
}
