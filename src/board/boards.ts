import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import { keyOf, type Player, seatOf, type Table } from "../tables/table.ts";
import type { Subscriber } from "../tables/tables.ts";
import { type Language, languageOf } from "../texts/catalogue.ts";
import { HOUR, SECOND } from "../time/clock.ts";
import { RateLimit } from "../time/rate-limit.ts";
import { KeyedQueue } from "../work/tasks.ts";
import { Guest } from "./guest.ts";
import type { BoardParts } from "./parts.ts";
import { type Claim, claimOf } from "./passes.ts";
import { type Answer, type BoardRequest, CLOSED, type Clocks, type Entry } from "./protocol.ts";
import { REQUESTS } from "./requests.ts";
import { snapshotOf } from "./snapshot.ts";
import { ERRORS, entryTo, type Handlers, Visit } from "./visit.ts";

export const PASS_HOURS = 6;
/** Past the second, a seat's oldest page is closed. Past the others, a new page has to wait. */
export const MOST_PAGES = { all: 5000, forOneSeat: 4, watchingOneTable: 100, watchingAll: 2500 };
const REQUEST_RATE = [[200, 10 * SECOND]] as const;

const REQUEST = z.object({
  id: z.int(),
  name: z.string().max(32),
  details: z.unknown().optional(),
  accepted: z.string().max(32).optional(),
});
const HELLO = z.object({ pass: z.string().max(256), language: z.string().max(16), looking: z.boolean() });

function requestIn(data: RawData): BoardRequest | undefined {
  try {
    return REQUEST.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

/** Every open page. It shows each its table's newest state, and takes its requests to the table service. */
export class Boards implements Subscriber {
  readonly name = "board";
  closed = false;
  private readonly rooms = new Map<string, Set<Guest>>();
  private readonly count = { all: 0, watching: 0 };
  /** By table, so that snapshots leave in order, and an answer after the snapshot that it caused. */
  private readonly sending = new KeyedQueue();
  /** By seat, so that its requests are taken in order. */
  private readonly asking = new KeyedQueue();
  private readonly requests: RateLimit;
  private readonly handlers: Map<string, Map<string, Handlers[string]>>;

  /** `own` has each game's own requests. One with the name of a shared request takes its place. */
  constructor(
    readonly parts: BoardParts,
    own: Record<string, Handlers | undefined>,
  ) {
    this.requests = new RateLimit(parts.clock, REQUEST_RATE);
    this.handlers = new Map(
      Object.entries(own).map(([game, each]) => [game, new Map(Object.entries({ ...REQUESTS, ...each }))]),
    );
  }

  /** Whether a page that names this scope has come to the right process. */
  serves(scope: unknown): boolean {
    return !this.closed && typeof scope === "string" && /^(dm)?\d{1,20}$/.test(scope) && this.parts.uptime.holds(scope);
  }

  entryTo(table: Table, user: string): Promise<Entry> {
    return entryTo(this.parts, table, user, this.parts.clock.now() + PASS_HOURS * HOUR);
  }

  /** The pass is in the fragment, which a browser sends to no server, proxy or referrer. */
  async linkTo(base: string, table: Table, user: string, language: Language): Promise<{ url: string; hours: number }> {
    const { game, pass } = await this.entryTo(table, user);
    return { url: `${base}/board/?lang=${language}#${game}/${pass}`, hours: PASS_HOURS };
  }

  changed(table: Table): void {
    const room = this.rooms.get(keyOf(table));
    if (room) this.parts.background.run("Showing a board", this.show(table, [...room]));
  }

  async forgetting(table: Table): Promise<[]> {
    for (const { socket } of this.rooms.get(keyOf(table)) ?? []) socket.close(CLOSED.gone);
    return [];
  }

  /** Takes over a new socket. `onAdmitted` is called once it has shown a good pass. */
  accept(socket: WebSocket, onAdmitted: () => void): void {
    socket.once("message", (data) => {
      if (this.closed) return socket.terminate();
      const request = requestIn(data);
      const hello = HELLO.safeParse(request?.details).data;
      if (!request || !hello) return socket.close(CLOSED.malformed);
      const claim = claimOf(this.parts.secret, hello.pass);
      if (!claim || !this.parts.uptime.holds(claim.scope)) return socket.close(CLOSED.expired);
      const guest = new Guest(socket, claim, languageOf(hello.language));
      if (!this.admit(guest)) return;
      onAdmitted();
      socket.on("message", (data) => this.take(guest, requestIn(data)));
      this.take(guest, { id: request.id, name: "here", details: hello.looking });
    });
  }

  /** The pages connect again, to whichever process then has their table. */
  close(): void {
    this.closed = true;
    for (const room of this.rooms.values()) for (const { socket } of room) socket.terminate();
  }

  private admit(guest: Guest): boolean {
    const { socket, claim } = guest;
    const key = keyOf(claim);
    const room = this.rooms.get(key) ?? new Set();
    const watching = Number(claim.user === "");
    const alike = [...room].filter((other) => other.claim.user === claim.user);
    const crowded = alike.length >= MOST_PAGES.watchingOneTable || this.count.watching >= MOST_PAGES.watchingAll;
    if (this.count.all >= MOST_PAGES.all || (watching && crowded)) {
      socket.close(CLOSED.full);
      return false;
    }
    // Only among the holders of one pass, or a revoked pass could crowd out the new one.
    const same = watching ? [] : alike.filter((other) => other.claim.expiresAt === claim.expiresAt);
    for (const older of same.slice(0, Math.max(0, same.length + 1 - MOST_PAGES.forOneSeat)))
      older.socket.close(CLOSED.replaced);
    this.rooms.set(key, room.add(guest));
    this.count.all++;
    this.count.watching += watching;
    socket.once("close", () => {
      room.delete(guest);
      if (room.size === 0) this.rooms.delete(key);
      this.count.all--;
      this.count.watching -= watching;
      if (guest.looking && !this.closed) this.parts.background.run("Leaving a board", this.leave(guest));
    });
    return true;
  }

  private async leave(guest: Guest): Promise<void> {
    const table = await this.parts.tables.get(guest.claim);
    if (table) this.noteLooking(table, guest, false);
  }

  private noteLooking(table: Table, guest: Guest, looking: boolean): void {
    const { user } = guest.claim;
    guest.looking = looking && guest.socket.readyState === guest.socket.OPEN;
    const pages = [...(this.rooms.get(keyOf(table)) ?? [])];
    const anyLooking = pages.some((page) => page.claim.user === user && page.looking);
    this.parts.chat.noteLooking(table, user, anyLooking);
  }

  /** Why a pass does not open a table, if it does not. */
  private barred({ user, expiresAt }: Claim, table: Table | undefined): number | null {
    if (expiresAt <= this.parts.clock.now()) return CLOSED.expired;
    const player = table?.players[seatOf(table, user)];
    if (!table || (user && !player)) return CLOSED.gone;
    return user && player?.pass !== expiresAt ? CLOSED.replaced : null;
  }

  private show(table: Table, guests: Guest[]): Promise<void> {
    const { chat, tables } = this.parts;
    return this.sending.run(keyOf(table), async () => {
      const made = new Map<string, Buffer>();
      const snapshotFor = async (user: string, language: Language): Promise<Buffer> =>
        Buffer.from(
          JSON.stringify(snapshotOf(table, tables.gameOf(table), user, await chat.wordingOf(table, language, user))),
        );
      for (const guest of guests) {
        const { claim, language } = guest;
        // A page that has just come may have been shown a newer version.
        if (table.version <= guest.version) continue;
        const barred = this.barred(claim, table);
        if (barred) guest.socket.close(barred);
        else {
          const reader = `${claim.user} ${language}`;
          if (!made.has(reader)) made.set(reader, await snapshotFor(claim.user, language));
          guest.show(made.get(reader) as Buffer, table.version);
        }
      }
    });
  }

  private take(guest: Guest, request: BoardRequest | undefined): void {
    const { background, log } = this.parts;
    const { socket, claim, language } = guest;
    if (socket.readyState !== socket.OPEN || this.closed) return;
    // Onlookers have no name, so each of their passes counts by itself.
    const asker = `${keyOf(claim)} ${claim.user} ${claim.expiresAt}`;
    if (!request || !this.requests.allows(asker)) {
      socket.close(request ? CLOSED.tooFast : CLOSED.malformed);
      return;
    }
    const answered = this.asking.run(asker, async () => {
      const answer = await this.answer(guest, request).catch((err): Answer => {
        log.error({ err, scope: claim.scope }, "A board's request failed");
        return { refusal: ERRORS.in(language)("failed") };
      });
      await this.sending.run(keyOf(claim), async () => answer && guest.answer(request.id, answer));
    });
    background.run("A board's request", answered);
  }

  private async answer(guest: Guest, { name, details, accepted }: BoardRequest): Promise<Answer | null> {
    const { tables, chat, clock, uptime } = this.parts;
    const { claim, language } = guest;
    const table = await tables.get(claim);
    const barred = this.barred(claim, table);
    if (barred || !table) {
      guest.socket.close(barred ?? CLOSED.gone);
      return null;
    }
    const player = table.players[seatOf(table, claim.user)];
    if (name === "here") {
      const arrives = details === true && !guest.looking;
      if (player) this.noteLooking(table, guest, details === true);
      await this.show(table, [guest]);
      // To come back to the board is to come back to the game.
      if (player && arrives) await tables.act(table, player, { type: "attend" });
      return { answer: { wall: clock.now(), uptime: uptime.now(claim.scope) } satisfies Clocks };
    }
    const visit = new Visit(this.parts, claim, language, table, player as Player, accepted);
    const handle = this.handlers.get(table.game)?.get(name);
    if (!player || !handle) {
      const wording = await chat.wordingOf(table, language, claim.user);
      return { refusal: wording.explain({ refused: player ? "unknownMove" : "notSeated" }, claim.user) };
    }
    await chat.notePlaying(table, player.id);
    return handle(visit, details);
  }
}
