import { randomInt } from "node:crypto";
import type { z } from "zod";
import type { Game } from "../kit/game.ts";
import type { GameTypes } from "../kit/rules.ts";
import type { PersonAction } from "../tables/actions.ts";
import type { Opening } from "../tables/lobby.ts";
import { whyNotOpened } from "../tables/opening-limits.ts";
import { idAt, NO_SEAT, type Player, type Refusal, seatOf, type Table } from "../tables/table.ts";
import { catalogue, type Language } from "../texts/catalogue.ts";
import type { BoardParts, Wording } from "./parts.ts";
import { type Claim, passFor } from "./passes.ts";
import type { Answer, Entry } from "./protocol.ts";

export const BOARD_TEXTS = catalogue("board");
export const ERRORS = catalogue("errors");
export const DONE: Answer = { answer: true };

/** Answers one kind of request. Its `details` are untrusted. */
export type Handler<T extends GameTypes = GameTypes> = (visit: Visit<T>, details: unknown) => Promise<Answer>;
export type Handlers<T extends GameTypes = GameTypes> = Record<string, Handler<T>>;

/** A handler that gets only details of the right shape. */
export const taking =
  <Details, T extends GameTypes = GameTypes>(
    shape: z.ZodType<Details>,
    handle: (visit: Visit<T>, details: Details) => Promise<Answer>,
  ): Handler<T> =>
  (visit, details) => {
    const read = shape.safeParse(details);
    return read.success ? handle(visit, read.data) : visit.refuse({ refused: "unknownMove" });
  };

/** A pass to a person's seat, which revokes their last one there. Without a seat, it is an onlooker's. */
export async function entryTo({ tables, secret }: BoardParts, at: Table, user: string, until: number): Promise<Entry> {
  const seated = at.players[seatOf(at, user)];
  const table = (seated && (await tables.act(at, seated, { type: "newPass", until }))?.table) ?? at;
  const pass = table.players[seatOf(table, user)]?.pass;
  const { scope, id, game } = table;
  return { game, pass: passFor(secret, { scope, id, user: pass ? user : "", expiresAt: pass ?? until }) };
}

/** Opens a table where no interaction asked for one. Resolves to it, to the one that is in its way, or to a refusal. */
export async function openFromBoard(
  { tables, chat, clock }: BoardParts,
  opening: Omit<Opening, "id">,
  language: Language,
  before?: Table,
): Promise<{ table: Table; opened: boolean } | { refusal: string }> {
  const result = await tables.open({ ...opening, id: idAt(clock.now(), randomInt(2 ** 22)) });
  if ("refused" in result) return { refusal: whyNotOpened(result, language) };
  if (result.opened && !opening.solo) await chat.introduce(result.table, language, before);
  return result;
}

/** One request from a seat at one table. */
export class Visit<T extends GameTypes = GameTypes> {
  constructor(
    readonly parts: BoardParts,
    private readonly claim: Claim,
    readonly language: Language,
    /** As of the latest action. */
    public table: Table,
    readonly person: Player,
    /** What the player has said yes to. */
    readonly accepted: string | undefined,
  ) {}

  get game(): Game<T> {
    return this.parts.tables.gameOf(this.table) as Game<T>;
  }

  get options(): T["options"] {
    return this.table.setup.options;
  }

  get seat(): number {
    return seatOf(this.table, this.person.id);
  }

  wording(): Promise<Wording> {
    return this.parts.chat.wordingOf(this.table, this.language, this.person.id);
  }

  /** Resolves to why it was refused, if it was. */
  async act(action: PersonAction): Promise<Refusal | null> {
    const acted = await this.parts.tables.act(this.table, this.person, action);
    this.table = acted?.table ?? this.table;
    return acted ? acted.refusal : { refused: "over" };
  }

  async attempt(action: PersonAction): Promise<Answer> {
    const refusal = await this.act(action);
    return refusal ? this.refuse(refusal) : DONE;
  }

  async refuse(refusal: Refusal): Promise<Answer> {
    return { refusal: (await this.wording()).explain(refusal, this.person.id) };
  }

  /**
   * Takes the player to a new table of this game, or into the lobby that the channel has. A pass leads to no seat that
   * was theirs already, and the next lasts no longer than it does.
   */
  async open(how: Pick<Opening, "setup" | "computers" | "startAtOnce" | "seed" | "solo">): Promise<Answer> {
    const { parts, table, person, language } = this;
    const { scope, game, channel } = table;
    const result = await openFromBoard(parts, { ...how, scope, game, channel, host: person }, language, table);
    if ("refusal" in result) return result;
    let next = result.table;
    if (!result.opened) {
      if (next.game !== game || next.play || next.fixture || seatOf(next, person.id) !== NO_SEAT)
        return { refusal: BOARD_TEXTS.in(language)("another-going") };
      const joined = await parts.tables.act(next, person, { type: "join" });
      if (joined?.refusal) return this.refuse(joined.refusal);
      next = joined?.table ?? next;
    }
    return { goTo: await entryTo(parts, next, person.id, this.claim.expiresAt) };
  }
}
