import { ButtonStyle, messageLink } from "discord.js";
import { button } from "../../discord/screen.ts";
import type { Game } from "../../kit/game.ts";
import type { GameTypes, Seed } from "../../kit/rules.ts";
import type { Opening } from "../../tables/lobby.ts";
import { isPerson, seatOf } from "../../tables/table.ts";
import { MOST_OPEN, type Opened } from "../../tables/tables.ts";
import type { Request } from "../request.ts";
import { sharedScreen } from "../screens/playing.ts";
import { TABLE_TEXTS } from "../screens/table-display.ts";
import { answerAndPromisePanel, join, soloStake, stakeOf } from "./seating.ts";
import { TableRequest } from "./table-request.ts";

type Handler = (at: TableRequest) => Promise<unknown>;

const placeOf = (
  { interaction, scope, channel, person }: Request,
  game: Game,
): Pick<Opening, "id" | "scope" | "game" | "channel" | "host"> => ({
  id: BigInt(interaction.id).toString(36),
  scope,
  game: game.id,
  channel,
  host: person,
});

function answer(request: Request, result: Opened, opened: Handler, taken: Handler): Promise<unknown> {
  if ("table" in result) return TableRequest.run(request, result.table, result.opened ? opened : taken);
  if (result.refused === "tooFast") return request.tellTooOften();
  const most = result.refused === "tooManyTables" ? MOST_OPEN.tables : MOST_OPEN.lobbies;
  return request.reply.tell(TABLE_TEXTS.in(request.language)(`refusal-${result.refused}`, { most }));
}

function linkToTable({ table, posts, request }: TableRequest): string {
  const { message } = posts.channel.posted;
  return message ? messageLink(table.channel, message, request.interaction.guildId ?? "@me") : "";
}

export async function pointToTable(at: TableRequest): Promise<unknown> {
  await at.act({ type: "attend" });
  const { shown, request } = at;
  const link = linkToTable(at);
  if (request.mayPost()) at.posts.table.doubt(true);
  const notice = shown.texts("notice-busy", { game: shown.title, linked: link !== "", link });
  return request.reply.tell(notice, shown.button("table", "show-table", { emoji: "⬇️" }));
}

/** `taken` is what to do if the channel has a table going. */
export async function openTable(
  request: Request,
  game: Game,
  how: Pick<Opening, "setup" | "computers" | "startAtOnce">,
  taken: Handler = pointToTable,
): Promise<unknown> {
  const { services } = request;
  const opening = { ...placeOf(request, game), ...how, solo: false };
  // Held from before the table exists, or someone else's command could have it posted a second time.
  const { table, ping } = await services.delivery.of(opening);
  const open = async (): Promise<unknown> =>
    answer(
      request,
      await services.tables.open(opening, true),
      (at) => answerAndPromisePanel(at, at.postTable()),
      taken,
    );
  return table.live.hold(() => ping.live.hold(open));
}

/** The first to press it opens a lobby like the last one, and those who press it later join. */
export function rematch(at: TableRequest): Promise<unknown> {
  const { table, request } = at;
  if (!table.ending) return at.refuse({ refused: "started" });
  const alone = table.players.filter(isPerson).length === 1 && seatOf(table, at.user) >= 0;
  const how = { setup: table.setup, computers: table.players.flatMap(({ level }) => level ?? []), startAtOnce: alone };
  return openTable(request, at.shown.game, how, (next) =>
    next.table.game === table.game && !next.table.play ? join(next) : pointToTable(next),
  );
}

export async function bringTableDown(at: TableRequest): Promise<unknown> {
  await at.act({ type: "attend" });
  const { table, request } = at;
  if (table.ending && table.id !== (await request.services.tables.inChannel(table.scope, table.channel))?.id)
    return at.refuse({ refused: "over" });
  if (request.channel !== table.channel) return pointToTable(at);
  return request.mayPost() ? at.postTable() : at.tell(at.shown.texts("notice-moved-often", { link: linkToTable(at) }));
}

/** Its second button gives the game up, and then does again what was asked for. */
function offerResume(at: TableRequest): Promise<unknown> {
  const { shown, request } = at;
  const asked = request.subcommand
    ? ["/", request.subcommand, new URLSearchParams(request.typed as Record<string, string>)]
    : request.parts;
  const stake = stakeOf(at, { type: "leave" }) ?? "nothing";
  return request.reply.tell(
    `${shown.texts("solo-busy", { game: shown.title })}\n${soloStake(at, stake)}`,
    shown.button("panel", "resume", { style: ButtonStyle.Primary, emoji: "▶️" }),
    button(request.confirmId(shown.id("replace", stake, asked.join(":"))), shown.texts("button-give-up"), {
      style: ButtonStyle.Danger,
    }),
  );
}

export interface SoloGame<T extends GameTypes> {
  options: T["options"];
  /** Without one, the game deals. */
  seed?: Seed;
  realtime?: boolean;
  /** For the first panel. */
  notice?: string;
}

/** Starts a game for this person and shows it, unless they have one going. `prepare` runs only if they have not. */
export async function openSolo<T extends GameTypes>(
  request: Request,
  game: Game<T>,
  prepare: () => SoloGame<T> | Promise<SoloGame<T>>,
): Promise<unknown> {
  const { tables, delivery } = request.services;
  const last = await tables.soloOf(request.scope, game.id, request.person.id);
  if (last && tables.isGoing(last)) return TableRequest.run(request, last, offerResume);
  const { options, seed, realtime, notice } = await prepare();
  const setup = { options, pace: realtime ? "realtime" : "none", hints: true, first: null } as const;
  const result = await tables.open({ ...placeOf(request, game), solo: true, setup, seed }, true);
  return answer(
    request,
    result,
    async (at) => {
      // The new game may take over the last one's message, which must then stop refreshing.
      if (last) await (await delivery.of(last)).panel(at.user).close();
      return notice ? at.showPanel({}, notice) : at.openPanel();
    },
    offerResume,
  );
}

export async function share({ request, table, posts }: TableRequest): Promise<unknown> {
  if (!request.mayPost()) return request.tellTooOften();
  return request.reply.post(sharedScreen(await posts.channel.showWithNews(table, request.publicDisplay)));
}
