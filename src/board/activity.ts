import { z } from "zod";
import { LEVELS } from "../kit/rules.ts";
import { languageOf } from "../texts/catalogue.ts";
import { HOUR, MINUTE, SECOND } from "../time/clock.ts";
import { RateLimit } from "../time/rate-limit.ts";
import { type HomeAnswer, type SignedIn, TURNED_AWAY, WAYS_TO_PLAY } from "./activity-protocol.ts";
import { Caller, type HomeParts } from "./home.ts";
import { signed, verified } from "./passes.ts";

/** After this the page signs in again by itself, so someone who has lost the channel soon loses its tables. */
export const TICKET_LIFE = 15 * MINUTE;
export const RATES = {
  signIns: [
    [10, SECOND],
    [300, MINUTE],
  ],
  signInsOfOne: [
    [6, MINUTE],
    [60, HOUR],
  ],
  requestsOfOne: [[90, MINUTE]],
} as const;

const SIGN_IN = z.object({ code: z.string().min(1).max(256), instance: z.string().regex(/^[\w-]{1,128}$/) });
const REQUEST = z.object({
  ticket: z.string().max(512),
  request: z.discriminatedUnion("name", [
    z.object({ name: z.enum(["arrive", "follow", "look"]) }),
    z.object({ name: z.enum(["enter", "join", "leave"]), table: z.string().regex(/^[\w-]{1,64}$/) }),
    z.object({
      name: z.literal("open"),
      game: z.string().max(32),
      way: z.enum(WAYS_TO_PLAY),
      computers: z.int().min(1),
      level: z.enum(LEVELS),
    }),
  ]),
});

/** Discord's word on who is in an Activity, and where. */
export interface Witness {
  /** It would rather not be asked just now. */
  isResting: boolean;
  userOf(code: string): Promise<{ id: string; name: string; locale: string; accessToken: string } | null>;
  placeOf(instance: string, user: string): Promise<{ channel: string; server?: string; hasBot: boolean } | null>;
}

/** A status in place of an answer. */
type TurnedAway = (typeof TURNED_AWAY)[keyof typeof TURNED_AWAY];

/** The board inside Discord, up to the moment that a page has its pass. A ticket is signed, so it outlives a restart. */
export class Activity {
  private readonly rates: Record<keyof typeof RATES, RateLimit>;

  constructor(
    private readonly parts: HomeParts,
    private readonly discord: Witness,
  ) {
    const { clock } = parts.boards.parts;
    this.rates = {
      signIns: new RateLimit(clock, RATES.signIns),
      signInsOfOne: new RateLimit(clock, RATES.signInsOfOne),
      requestsOfOne: new RateLimit(clock, RATES.requestsOfOne),
    };
  }

  /** The code goes first, so that only someone whom Discord has named can spend a request of the bot's. */
  async signIn(body: unknown): Promise<SignedIn | TurnedAway> {
    const { secret, clock } = this.parts.boards.parts;
    const asked = SIGN_IN.safeParse(body).data;
    if (!asked) return TURNED_AWAY.malformed;
    if (this.discord.isResting || !this.rates.signIns.allows("")) return TURNED_AWAY.tooFast;
    const user = await this.discord.userOf(asked.code);
    if (!user) return TURNED_AWAY.unknown;
    if (!this.rates.signInsOfOne.allows(user.id)) return TURNED_AWAY.tooFast;
    const place = await this.discord.placeOf(asked.instance, user.id);
    const scope = place && (await this.scopeOf(place));
    if (!place || !scope) return TURNED_AWAY.unknown;
    const name = Buffer.from(user.name).toString("base64url");
    const fields = [scope, place.channel, user.id, name, languageOf(user.locale), clock.now() + TICKET_LIFE];
    return { ticket: signed(secret, ...fields), accessToken: user.accessToken };
  }

  async answer(body: unknown): Promise<HomeAnswer | TurnedAway> {
    const { secret, clock, uptime, records } = this.parts.boards.parts;
    const asked = REQUEST.safeParse(body).data;
    if (!asked) return TURNED_AWAY.malformed;
    // A pass has fewer fields, so neither can stand for the other.
    const [scope = "", channel = "", id = "", name = "", spoken = "", expiry] = verified(secret, asked.ticket) ?? [];
    if (!(Number(expiry) > clock.now()) || !uptime.holds(scope)) return TURNED_AWAY.expired;
    if (!this.rates.requestsOfOne.allows(id)) return TURNED_AWAY.tooFast;
    // Only an interaction tells their nickname.
    const profile = await records.profiles.of(scope, id);
    const person = { id, name: profile?.name ?? Buffer.from(name, "base64url").toString() };
    const language = (await records.profiles.preferences(scope, id)).language ?? spoken;
    const caller = new Caller(this.parts, scope, channel, person, language);
    return { language, ...(await caller.answer(asked.request)) };
  }

  /** The scope that chat uses there. Null if the page asked the wrong process, which cannot tell. */
  private async scopeOf(place: { channel: string; server?: string; hasBot: boolean }): Promise<string | null> {
    const { uptime, records } = this.parts.boards.parts;
    const conversation = `dm${place.channel}`;
    if (!place.server) return conversation;
    if (!uptime.holds(place.server)) return null;
    if (place.hasBot || uptime.holds(conversation)) return place.server;
    // Without the bot, a channel's interactions may have gone to the process that has the direct messages.
    return (await records.profiles.list(conversation).count()) > 0 ? conversation : place.server;
  }
}
