import type { Interaction } from "discord.js";
import { isUnanswerable, type Messages } from "../discord/messages.ts";
import { Reply } from "../discord/reply.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../monitoring/metrics.ts";
import { catalogue, languageOf } from "../texts/catalogue.ts";
import { HOUR, MINUTE, SECOND } from "../time/clock.ts";
import { RateLimit } from "../time/rate-limit.ts";
import type { Background } from "../work/tasks.ts";
import { DoubleTaps } from "./double-taps.ts";
import { Lateness } from "./lateness.ts";
import {
  type Command,
  type FormRequest,
  type PressRequest,
  Request,
  type Services,
  type SuggestRequest,
  scopeOf,
} from "./request.ts";

const ERRORS = catalogue("errors");
const MAX_AT_ONCE_PER_USER = 12;
/** More could not be answered in time. Past the first an interaction is refused, and past the second not even that. */
const MAX_AT_ONCE = { served: 300, answered: 400 };
/** A process that cannot keep up reads interactions ever later, and unless it refuses some it would answer none in time. */
const BEHIND = { afterMs: 1.5 * SECOND, servedEachSecond: 50 };
/** Discord can deliver an interaction twice, within moments. */
const REMEMBERED_INTERACTIONS = 5000;
/** No double tap takes this long, and no question is read faster. */
const TIME_TO_READ = SECOND;

/** Takes each interaction to its command, and sees that it is answered whatever happens there. */
export class Router {
  private readonly commands: Map<string, Command>;
  private readonly inHand = new Map<string, number>();
  private allInHand = 0;
  private readonly seen = new Set<string>();
  private readonly posts: RateLimit;
  private readonly whileBehind: RateLimit;
  private readonly lateness = new Lateness();
  private readonly doubleTaps = new DoubleTaps();

  constructor(
    commands: readonly Command[],
    private readonly services: Services,
    private readonly parts: { messages: Messages; metrics: Metrics; log: Log; background: Background },
  ) {
    this.commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.whileBehind = new RateLimit(services.clock, [[BEHIND.servedEachSecond, SECOND]]);
    this.posts = new RateLimit(services.clock, [
      [6, MINUTE],
      [60, HOUR],
    ]);
  }

  readonly listener = (interaction: Interaction): void => {
    if (this.seen.has(interaction.id) || this.allInHand >= MAX_AT_ONCE.answered) return;
    if (this.seen.add(interaction.id).size > REMEMBERED_INTERACTIONS)
      this.seen.delete(this.seen.values().next().value as string);
    this.parts.background.run("An answer", this.handle(interaction));
  };

  private async handle(interaction: Interaction): Promise<void> {
    const { messages, metrics, log } = this.parts;
    const reply = new Reply(interaction, messages, this.services.clock);
    const [name = "", ...parts] =
      "customId" in interaction ? interaction.customId.split(":") : [interaction.commandName];
    const observe = metrics.interactions.startTimer({ command: this.commands.has(name) ? name : "unknown" });
    let outcome = this.count(interaction.user.id, 1) > MAX_AT_ONCE_PER_USER ? "flood" : "ok";
    const { clock } = this.services;
    const late = this.lateness.of(reply.age) > BEHIND.afterMs;
    const behind = clock.isSaturated() && late;
    if ((behind && !this.whileBehind.allows("")) || this.allInHand > MAX_AT_ONCE.served) outcome = "busy";
    try {
      if (outcome !== "ok") await this.apologise(interaction, reply, outcome === "busy" ? "busy" : "too-fast");
      else await this.dispatch(interaction, reply, this.commands.get(name), parts);
    } catch (err) {
      const lost = isUnanswerable(err);
      outcome = lost ? "lost" : "failed";
      log[lost ? "warn" : "error"]({ err, scope: scopeOf(interaction, this.services.uptime) }, "An interaction failed");
      if (!lost) await this.apologise(interaction, reply, "failed");
    } finally {
      observe({ outcome });
      if (reply.accepted) this.lateness.noteAccepted(reply.age);
      reply.finish();
      this.count(interaction.user.id, -1);
    }
  }

  private async apologise(
    interaction: Interaction,
    reply: Reply,
    reason: "busy" | "too-fast" | "failed",
  ): Promise<void> {
    // The store may be what has failed.
    const chosen = await this.services.records.profiles
      .preferences(scopeOf(interaction, this.services.uptime), interaction.user.id)
      .catch(() => null);
    const apology = ERRORS.in(chosen?.language ?? languageOf(interaction.locale))(reason);
    try {
      await (interaction.isAutocomplete() ? reply.suggest([]) : reply.tell(apology));
    } catch (error) {
      if (!isUnanswerable(error)) throw error;
    }
  }

  private async dispatch(
    interaction: Interaction,
    reply: Reply,
    command: Command | undefined,
    parts: string[],
  ): Promise<unknown> {
    const askedAt = parts.at(-1)?.startsWith("!") ? Number.parseInt((parts.pop() as string).slice(1), 36) : null;
    if (askedAt !== null && Math.abs(interaction.createdTimestamp - askedAt) < TIME_TO_READ) return reply.ignore();
    if (interaction.isButton() && this.doubleTaps.isSlip(interaction)) return reply.ignore();
    const { profiles } = this.services.records;
    const scope = scopeOf(interaction, this.services.uptime);
    const preferences = await profiles.preferences(scope, interaction.user.id);
    const request = new Request(
      interaction,
      reply,
      this.services,
      this.posts,
      preferences,
      await profiles.settings(scope),
    );
    request.parts = parts;
    request.confirmed = askedAt !== null;
    if (interaction.isAutocomplete()) return reply.suggest((await command?.suggest?.(request as SuggestRequest)) ?? []);
    await profiles.register(scope, request.person);
    let answered: Promise<unknown> | undefined;
    if (interaction.isMessageComponent()) answered = command?.press?.(request as PressRequest, parts);
    else if (interaction.isModalSubmit()) answered = command?.submit?.(request as FormRequest, parts);
    else if (interaction.isChatInputCommand()) answered = command?.run(request);
    else if (interaction.isPrimaryEntryPointCommand()) answered = request.launch();
    return answered ?? request.tellOutdated();
  }

  private count(user: string, change: number): number {
    this.allInHand += change;
    const count = (this.inHand.get(user) ?? 0) + change;
    if (count > 0) this.inHand.set(user, count);
    else this.inHand.delete(user);
    return count;
  }
}
