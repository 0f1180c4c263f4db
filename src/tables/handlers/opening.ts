import { messageLink } from "discord.js";
import { obstaclesOf, stopsPosting } from "../../discord/permissions.ts";
import type { Visit } from "../../discord/visit.ts";
import type { Level } from "../../games/computer.ts";
import { secretSeed } from "../../games/seeds.ts";
import { openListed } from "../../players/history.ts";
import { newLobby, type Place, start } from "../model/lobby.ts";
import { isPerson, isRefusal, type Setup, seatOf, type Table } from "../model/table.ts";
import { obstacleAdvice } from "../screens/status.ts";
import type { Tabletop } from "../tabletop.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { answerAndPromisePanel, join } from "./seating.ts";
import { TableVisit } from "./table-visit.ts";

interface Opening {
  setup: Setup;
  computers: Level[];
  /** Skip the lobby. */
  startAtOnce?: boolean;
  /** What to do if the channel has a table going. */
  whenTaken?: (at: TableVisit) => Promise<unknown>;
}

export const placeOf = ({ interaction, scope, channel, serverLanguage }: Visit, tabletop: Tabletop): Place => ({
  // Named after its interaction, so that one delivered twice opens one table.
  id: BigInt(interaction.id).toString(36),
  scope,
  game: tabletop.id,
  channel,
  language: serverLanguage,
  obstacles: obstaclesOf(interaction),
});

export async function pointToTable(at: TableVisit): Promise<unknown> {
  await at.change();
  const { stage, table, visit } = at;
  const message = await at.posts.board.messageId();
  const link = message ? messageLink(table.channel, message, visit.interaction.guildId ?? "@me") : "";
  at.posts.board.doubt();
  return visit.reply.tell(
    stage.texts("notice-busy", { game: stage.title, link, linked: link !== "" }),
    stage.button("table", "show-table", { emoji: "⬇️" }),
  );
}

export async function openTable(visit: Visit, tabletop: Tabletop, opening: Opening): Promise<unknown> {
  const { roost, interaction, language, person } = visit;
  const obstacles = obstaclesOf(interaction);
  if (stopsPosting(obstacles)) {
    return visit.reply.tell(
      `${obstacleAdvice(obstacles, language)} ${TABLE_TEXTS.in(language)("obstacle-cannot-open")}`,
    );
  }
  const now = roost.uptime.now();
  const lobby = newLobby(placeOf(visit, tabletop), person, opening.setup, opening.computers, now);
  const started = opening.startAtOnce ? start(lobby, tabletop.rules, person.id, secretSeed(), now) : lobby;
  // Held from before the table exists, or someone else's command could have it posted a second time.
  return roost.delivery.of(lobby).board.live.hold(async () => {
    const { table, opened } = await openListed(roost, isRefusal(started) ? lobby : started);
    const answer = opened ? (at: TableVisit) => answerAndPromisePanel(at, at.postBoard()) : opening.whenTaken;
    return TableVisit.run(visit, table, answer ?? pointToTable);
  });
}

/** The first to press it opens a lobby like the last one, and those who press it later join. */
export function rematch(visit: Visit, table: Table, tabletop: Tabletop): Promise<unknown> {
  const people = table.players.filter(isPerson);
  return openTable(visit, tabletop, {
    setup: table.setup,
    computers: table.players.flatMap(({ level }) => level ?? []),
    startAtOnce: people.length === 1 && seatOf(table, visit.person.id) >= 0,
    whenTaken: (at) => (at.table.game === table.game && !at.table.play ? join(at) : pointToTable(at)),
  });
}

export async function bringTableDown(at: TableVisit): Promise<unknown> {
  await at.change();
  const { table, visit } = at;
  if (table.ending && table.id !== (await visit.roost.tables.inChannel(table.scope, table.channel))?.id) {
    return at.refuse({ refused: "over" });
  }
  return visit.channel === table.channel ? at.postBoard() : pointToTable(at);
}
