import { ButtonStyle, messageLink } from "discord.js";
import { threadParentOf } from "../../discord/places.ts";
import { type Button, button } from "../../discord/screen.ts";
import type { Game } from "../../kit/game.ts";
import type { GameTypes } from "../../kit/rules.ts";
import { type Opening, rematchOf } from "../../tables/lobby.ts";
import { whyNotOpened } from "../../tables/opening-limits.ts";
import { makeWayForExercise, type Solo, soloOpening } from "../../tables/solo.ts";
import { seatOf, type Table } from "../../tables/table.ts";
import type { Opened } from "../../tables/tables.ts";
import { KeyedQueue } from "../../work/tasks.ts";
import { sharedDaily } from "../habits/daily-screens.ts";
import type { Request } from "../request.ts";
import { sharedScreen } from "../screens/playing.ts";
import { TABLE_TEXTS } from "../screens/table-display.ts";
import { answerAndPromisePanel, join } from "./seating.ts";
import { TableRequest } from "./table-request.ts";
import { openInThread, wayTo, whyNoThread } from "./threads.ts";

type Handler = (at: TableRequest) => Promise<unknown>;

const placeOf = (
  { newId, scope, channel, person }: Request,
  game: Game,
): Pick<Opening, "id" | "scope" | "game" | "channel" | "host"> => ({
  id: newId,
  scope,
  game: game.id,
  channel,
  host: person,
});

function answer(request: Request, result: Opened, opened: Handler, taken: Handler): Promise<unknown> {
  if ("table" in result) return TableRequest.run(request, result.table, result.opened ? opened : taken);
  return request.reply.tell(whyNotOpened(result, request.language));
}

function linkToTable({ table, posts, request }: TableRequest): string {
  const { message } = posts.channel.posted;
  return message ? messageLink(table.channel, message, request.interaction.guildId ?? "@me") : "";
}

/** `another` opens a table in a thread, and is offered wherever there can be threads. */
export async function pointToTable(at: TableRequest, another?: Button): Promise<unknown> {
  await at.act({ type: "attend" });
  const { shown, request } = at;
  const link = linkToTable(at);
  if (request.mayPost()) at.posts.table.doubt(true);
  const notice = shown.texts("notice-busy", { game: shown.title, linked: link !== "", link });
  return at.offerThread(notice, another, shown.button("table", "show-table", { emoji: "⬇️" }));
}

type How = Pick<Opening, "setup" | "computers" | "startAtOnce">;

/** The control that runs this command again, for a thread. Its options are in the order of their definition. */
function inThreadButton(request: Request, game: Game): Button {
  const { services, subcommand, typed, language, newId } = request;
  const values = services.app.optionsOf(game.id, subcommand).map(({ name }) => typed[name] ?? "");
  const label = TABLE_TEXTS.in(language)("button-another");
  return button(`${game.id}:thread:${newId}:${values}`, label, { style: ButtonStyle.Primary, emoji: "🧵" });
}

/** By a table's id: the requests that may open it take turns. */
const threadOpenings = new KeyedQueue();

async function answerFromThread(request: Request, game: Game, opening: Opening): Promise<unknown> {
  const known = await request.services.tables.get(opening);
  const why = known ? "" : whyNoThread(request);
  if (why) return request.reply.tell(why);
  const result = known ? { table: known, opened: false } : await openInThread(request, game, opening);
  if (!result) return request.reply.tell(TABLE_TEXTS.in(request.language)("thread-refused"));
  const show = (at: TableRequest): Promise<unknown> => request.reply.show(wayTo(request, at.table, "thread-opened"));
  return answer(request, result, show, show);
}

/** `taken` is what to do if the channel has a table going. */
export async function openTable(
  request: Request,
  game: Game,
  how: How,
  taken: Handler = (at) => pointToTable(at, inThreadButton(request, game)),
): Promise<unknown> {
  const { services, interaction } = request;
  const opening = { ...placeOf(request, game), ...how, solo: false };
  // A server's default is for its channels, not for the threads in them.
  const byDefault = threadParentOf(interaction) === request.channel && request.optionsFor(game.id).thread === "true";
  const why = (request.typed.thread === "true" || byDefault) && whyNoThread(request);
  if (why === "" || request.repeats)
    return threadOpenings.run(opening.id, () => answerFromThread(request, game, opening));
  // Held from before the table exists, or someone else's command could have it posted a second time.
  const { table, ping } = await services.delivery.of(opening);
  const opened: Handler = async (at) => {
    await answerAndPromisePanel(at, at.postTable());
    if (why) await request.reply.tell(why);
  };
  const open = async (): Promise<unknown> => answer(request, await services.tables.open(opening, true), opened, taken);
  return table.live.hold(() => ping.live.hold(open));
}

/** For someone who found no seat: the first to press it opens a table like this one in a thread, and the next join it. */
export function anotherTable({ request, table, shown, user }: TableRequest): Promise<unknown> {
  const [family = ""] = table.id.split("-");
  const hasRoom = (other: Table): boolean =>
    !other.ending &&
    (seatOf(other, user) >= 0 ||
      (!other.play && other.players.length < shown.game.rules.maxSeats && other.guests?.[user] !== "removed"));
  return threadOpenings.run(family, async () => {
    for (let number = 2; ; number++) {
      const opening = {
        ...placeOf(request, shown.game),
        id: `${family}-${number}`,
        solo: false,
        setup: { ...table.setup, first: null },
      };
      const other = await request.services.tables.get(opening);
      if (!other) return answerFromThread(request, shown.game, opening);
      if (hasRoom(other)) return TableRequest.run(request, other, join);
    }
  });
}

/** The first to press it opens a lobby like the last one, and those who press it later join. */
export function rematch(at: TableRequest, setup = at.table.setup): Promise<unknown> {
  const { table, request } = at;
  if (!table.ending) return at.refuse({ refused: "started" });
  return openTable(request, at.shown.game, { ...rematchOf(table, at.user), setup }, (next) =>
    next.table.game === table.game && !next.table.play ? join(next) : pointToTable(next, at.shown.anotherButton()),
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
  const stake = at.stakeOf({ type: "leave" }) ?? "nothing";
  return request.reply.tell(
    `${shown.texts("solo-busy", { game: shown.title })}\n${shown.soloStake(stake)}`,
    shown.button("panel", "resume", { style: ButtonStyle.Primary, emoji: "▶️" }),
    button(request.confirmId(shown.id("replace", stake, asked.join(":"))), shown.texts("button-give-up"), {
      style: ButtonStyle.Danger,
    }),
  );
}

export interface SoloGame<T extends GameTypes> extends Solo<T> {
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
  const { notice, ...solo } = await prepare();
  const result = await tables.open({ ...placeOf(request, game), ...soloOpening(solo) }, true);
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

/** Like `openSolo`, but an exercise that is going makes way without a question, unless it is today's ranked attempt. */
export async function openExercise<T extends GameTypes>(
  request: Request,
  game: Game<T>,
  prepare: () => SoloGame<T> | Promise<SoloGame<T>>,
): Promise<unknown> {
  const { tables, clock } = request.services;
  await makeWayForExercise(tables, game, request.scope, request.person.id, clock.now());
  return openSolo(request, game, prepare);
}

export async function share({ request, table, posts }: TableRequest): Promise<unknown> {
  if (!request.mayPost()) return request.tellTooOften();
  const shown = await posts.channel.showWithNews(table, request.publicDisplay);
  return request.reply.post((await sharedDaily(shown, request.services)) ?? sharedScreen(shown));
}
