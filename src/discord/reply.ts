import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  type Interaction,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from "discord.js";
import { type Clock, SECOND } from "../time/clock.ts";
import { errorCode, type Lease, type Messages, TOKEN_LIFE } from "./messages.ts";
import { type Button, LIMITS, noticeScreen, type PrivateScreen, type PublicScreen, type Screen } from "./screen.ts";

/** Leaves Discord's 3 s enough room for the way here and back. */
const DEFER_AFTER = 1.8 * SECOND;
const ORIGINAL = "@original";

/**
 * Answers one interaction. The first response carries the screen, unless the deadline draws near; then it defers, in a
 * way that can never put a private screen in a public message.
 */
export class Reply {
  /** Who sees the message that was clicked; null for a command. */
  readonly source: Screen["audience"] | null;
  private readonly expiresAt: number;
  /** Settles once the first response has been sent. */
  private acknowledged: Promise<unknown> | null = null;
  /** A private "thinking…" message stands, and the next screen takes its place. */
  private thinking = false;
  /** Call it when the handler is done. */
  readonly finish: () => void;

  constructor(
    private readonly interaction: Interaction,
    private readonly messages: Messages,
    clock: Clock,
  ) {
    const message = "message" in interaction ? interaction.message : null;
    this.source = message ? (message.flags.has(MessageFlags.Ephemeral) ? "private" : "public") : null;
    this.expiresAt = clock.now() + TOKEN_LIFE;
    this.finish = interaction.isAutocomplete() ? () => {} : clock.after(DEFER_AFTER, () => this.defer());
  }

  /** In place of the private message that was clicked, or else as a new one. */
  async show(screen: PrivateScreen): Promise<Lease<"private">> {
    try {
      if (this.source === "private") return await this.replace(screen);
    } catch (error) {
      // It was cleared away while the click was on its way.
      if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
    }
    return this.open(screen);
  }

  /** As a new private message. */
  async open(screen: PrivateScreen): Promise<Lease<"private">> {
    if (await this.respond(Callback.ChannelMessageWithSource, screen)) return this.lease("private");
    if (!this.thinking) return this.lease("private", await this.messages.followUp(this.interaction.token, screen));
    this.thinking = false;
    await this.messages.editLeased(this.lease("private"), screen);
    return this.lease("private");
  }

  tell(notice: string, ...buttons: Button[]): Promise<Lease<"private">> {
    return this.open(noticeScreen(notice, ...buttons));
  }

  /** In place of the public message that was clicked. */
  update(screen: PublicScreen): Promise<Lease<"public">> {
    return this.replace(screen);
  }

  /** As a new message in the channel. */
  async post(screen: PublicScreen): Promise<Lease<"public">> {
    const response = await this.respond(Callback.ChannelMessageWithSource, screen, true);
    if (response) return this.lease("public", response.result?.resource?.message?.id);
    // The first follow-up would take the place of "thinking…", and stay private.
    if (this.thinking) await this.tell("👇");
    return this.lease("public", await this.messages.followUp(this.interaction.token, screen));
  }

  /** A form can only be the first response. */
  async form(data: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.acknowledged) throw new Error("It is too late to show a form");
    this.finish();
    await this.messages.callback(this.interaction, { body: { type: Callback.Modal, data } });
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    const data = { choices: choices.slice(0, LIMITS.choices) };
    await this.messages.callback(this.interaction, {
      body: { type: Callback.ApplicationCommandAutocompleteResult, data },
    });
  }

  /** Leaves the message that was clicked as it is. */
  async ignore(): Promise<void> {
    this.defer();
    await this.acknowledged;
  }

  /** The right to send this person a private message later on. */
  get followUps(): { token: string; expiresAt: number } {
    return { token: this.interaction.token, expiresAt: this.expiresAt };
  }

  private async replace<S extends Screen>(screen: S): Promise<Lease<S["audience"]>> {
    if (screen.audience !== this.source) throw new Error(`A ${screen.audience} screen cannot replace this message`);
    const lease = this.lease<S["audience"]>(screen.audience);
    if (!(await this.respond(Callback.UpdateMessage, screen))) await this.messages.editLeased(lease, screen);
    return lease;
  }

  /** Sends the screen as the first response; null if there has been one already. */
  private async respond(
    type: Callback.ChannelMessageWithSource | Callback.UpdateMessage,
    screen: Screen,
    withResponse = false,
  ): Promise<{ result?: RESTPostAPIInteractionCallbackWithResponseResult } | null> {
    const { body, files } = await this.messages.payload(screen, type === Callback.ChannelMessageWithSource);
    if (this.acknowledged) return this.acknowledged.then(() => null);
    const query = withResponse ? new URLSearchParams({ with_response: "true" }) : undefined;
    const sent = this.messages.callback(this.interaction, { body: { type, data: body }, files, query });
    this.acknowledged = sent;
    try {
      return { result: (await sent) as RESTPostAPIInteractionCallbackWithResponseResult };
    } catch (error) {
      // A refused response acknowledges nothing, so an apology may still take its place.
      this.acknowledged = null;
      throw error;
    }
  }

  private defer(): void {
    if (this.acknowledged) return;
    this.thinking = this.source === null;
    const body = this.thinking
      ? { type: Callback.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } }
      : { type: Callback.DeferredMessageUpdate };
    // If this fails, so does the answer that follows, where it is reported.
    this.acknowledged = this.messages.callback(this.interaction, { body }).catch(() => {});
  }

  private lease<Audience extends Screen["audience"]>(audience: Audience, message = ORIGINAL): Lease<Audience> {
    return { audience, message, token: this.interaction.token, expiresAt: this.expiresAt };
  }
}
