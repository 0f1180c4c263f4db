import { setTimeout as sleep } from "node:timers/promises";
import { type InteractionResponseType, InteractionType } from "discord.js";
import type { Answer, Delivery } from "../api.ts";
import { refuse } from "../errors.ts";
import { MAX_FILE_BYTES } from "./attachments.ts";
import { contextOf } from "./installations.ts";
import { Interaction } from "./interaction.ts";
import type { Action, Upload, World } from "./model.ts";

const ANSWER_MS = 3000;
const TOKEN_MS = 15 * 60_000;

/** Delivers interactions and keeps their two deadlines. */
export class Interactions {
  /** Oldest first. */
  readonly #byToken = new Map<string, Interaction>();
  readonly #waiting = new Map<Interaction, { resolve: (answer: Answer) => void; patientUntil: number }>();
  #delivered = 0;
  #watch: NodeJS.Timeout | undefined;

  constructor(private readonly world: World) {}

  async deliver(action: Action, data: object, how: Delivery): Promise<Answer> {
    const { person, channel } = action;
    if (person.latencyMs > 0) await sleep(person.latencyMs);
    if (person.phone && channel.archived) return { type: "unanswered" };
    this.#forgetExpired();
    const interaction = new Interaction(this.world, action);
    const payload = this.#payload(interaction, data);
    const send = (): boolean => this.world.gateway.dispatch(channel.guild?.id, "INTERACTION_CREATE", payload);
    if (!send()) return { type: "unanswered" };
    if (how.twice) send();
    this.#byToken.set(interaction.token, interaction);
    // `now` may be moved by hand and tells nobody, so the deadline is polled.
    this.#watch ??= setInterval(() => this.#sweep(), 20);
    const patientUntil = performance.now() + this.world.options.patienceMs;
    return new Promise((resolve) => this.#waiting.set(interaction, { resolve, patientUntil }));
  }

  respond(
    id: string,
    token: string,
    body: unknown,
    uploads: readonly Upload[],
  ): { interaction: Interaction; type: InteractionResponseType; answer: Answer } {
    const interaction = this.#byToken.get(token);
    if (interaction?.id !== id || this.#age(interaction) > TOKEN_MS) return refuse("unknownInteraction");
    if (interaction.state === "answered") refuse("acknowledged");
    if (interaction.state === "void" || this.#age(interaction) > ANSWER_MS) refuse("unknownInteraction");
    const { type, answer } = interaction.respond(body, uploads);
    this.#settle(interaction, answer);
    return { interaction, type, answer };
  }

  /** The interaction behind a webhook route. */
  webhook(application: string, token: string): Interaction {
    if (application !== this.world.bot.id) refuse("unknownWebhook");
    const interaction = this.#byToken.get(token);
    if (!interaction || this.#age(interaction) > TOKEN_MS) return refuse("invalidWebhookToken");
    const hasWebhook = interaction.action.type !== InteractionType.ApplicationCommandAutocomplete;
    return hasWebhook && interaction.state === "answered" ? interaction : refuse("unknownWebhook");
  }

  close(): void {
    for (const interaction of this.#waiting.keys()) this.#giveUp(interaction);
  }

  #age(interaction: Interaction): number {
    return this.world.now() - interaction.createdAt;
  }

  #sweep(): void {
    for (const [interaction, { patientUntil }] of this.#waiting) {
      if (this.#age(interaction) > ANSWER_MS || performance.now() > patientUntil) this.#giveUp(interaction);
    }
  }

  #giveUp(interaction: Interaction): void {
    interaction.state = "void";
    this.#settle(interaction, { type: "unanswered" });
  }

  #settle(interaction: Interaction, answer: Answer): void {
    this.#waiting.get(interaction)?.resolve(answer);
    this.#waiting.delete(interaction);
    if (this.#waiting.size > 0) return;
    clearInterval(this.#watch);
    this.#watch = undefined;
  }

  /** Seldom, because a map's first entry lies behind all that were deleted from it. */
  #forgetExpired(): void {
    if (++this.#delivered % 1000 > 0) return;
    for (const [token, interaction] of this.#byToken) {
      if (this.#age(interaction) <= TOKEN_MS) return;
      this.#byToken.delete(token);
    }
  }

  #payload({ id, token, action: { type, person, channel, owners, source } }: Interaction, data: object): object {
    const guild = channel.guild?.partialJson();
    const place = guild
      ? { guild, guild_id: guild.id, guild_locale: guild.locale, member: channel.guild?.member(person.id) }
      : { user: person.json() };
    return {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: this.world.bot.id,
      channel_id: channel.id,
      channel: channel.json(),
      message: source?.json,
      locale: person.locale,
      app_permissions: String(channel.appPermissions),
      attachment_size_limit: MAX_FILE_BYTES,
      authorizing_integration_owners: owners,
      context: contextOf(channel),
      entitlements: [],
      ...place,
    };
  }
}
