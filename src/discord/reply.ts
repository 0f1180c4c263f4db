import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  ComponentType,
  DiscordAPIError,
  type Interaction,
  type Message,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from "discord.js";
import { type Clock, SECOND } from "../time/clock.ts";
import { obstaclesOf, stopsPosting } from "./installation.ts";
import {
  errorCode,
  isUnanswerable,
  type Lease,
  type Messages,
  type Sent,
  sentBy,
  TOKEN_LIFE,
  type Token,
} from "./messages.ts";
import {
  type Button,
  fileNameOf,
  LIMITS,
  noticeScreen,
  type PrivateScreen,
  type PublicScreen,
  type Screen,
} from "./screen.ts";

export const ANSWER_WITHIN = 3 * SECOND;
/** Leaves Discord's 3 s enough room for the way here and back. */
const DEFER_AFTER = 1.8 * SECOND;
/** Left to the handler however late the interaction seems, since this machine's clock may be wrong. */
const LEAST_WAIT = 300;
const ORIGINAL = "@original";

const hasFile = ({ components: [box] }: Message, name: string): boolean =>
  box?.type === ComponentType.Container &&
  box.components.some((part) => part.type === ComponentType.MediaGallery && part.items[0]?.media.url.includes(name));

/**
 * Answers one interaction. The first response carries the screen, unless the deadline draws near; then it defers, in a
 * way that can never put a private screen in a public message.
 */
export class Reply {
  /** Who sees the message that was clicked; null for a command. */
  source: Screen["audience"] | null;
  /** Discord has taken a screen as the first response. */
  accepted = false;
  /** How old the interaction was when it was read, by this machine's clock. */
  readonly age: number;
  private readonly clicked: Message | null;
  private replaced = false;
  private readonly expiresAt: number;
  /** Settles once the first response has been sent. */
  private acknowledged: Promise<unknown> | null = null;
  /** A private "thinking…" message stands, and the next screen takes its place. */
  private thinking = false;
  /** A first response with a picture is on its way, and may be too slow. */
  private uploading = false;
  /** Whether a deferral that was sent to overtake it did. */
  private overtaken: Promise<boolean> | null = null;
  /** Call it when the handler is done. */
  readonly finish: () => void;

  constructor(
    private readonly interaction: Interaction,
    private readonly messages: Messages,
    clock: Clock,
  ) {
    const message = "message" in interaction ? interaction.message : null;
    this.clicked = message;
    this.source = message ? (message.flags.has(MessageFlags.Ephemeral) ? "private" : "public") : null;
    this.expiresAt = clock.now() + TOKEN_LIFE;
    const age = clock.now() - interaction.createdTimestamp;
    this.age = age;
    const wait = age > 0 && age < ANSWER_WITHIN ? Math.max(LEAST_WAIT, DEFER_AFTER - age) : DEFER_AFTER;
    this.finish = interaction.isAutocomplete() ? () => {} : clock.after(wait, () => this.defer());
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
    if (!this.thinking) return this.lease("private", (await this.messages.followUp(this.interaction.token, screen)).id);
    this.thinking = false;
    await this.messages.editLeased(this.lease("private"), { ...screen, keepsPicture: false });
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
  async post(screen: PublicScreen): Promise<Sent> {
    const { interaction, messages } = this;
    // An answer would refer to the private message, which others would see as a broken reference.
    if (this.source === "private" && !stopsPosting(obstaclesOf(interaction))) {
      await this.ignore();
      try {
        return {
          message: await messages.post(interaction.channelId ?? "", screen, interaction.id),
          lease: null,
          hidden: false,
        };
      } catch (error) {
        if (!(error instanceof DiscordAPIError)) throw error;
      }
    }
    const response = await this.respond(Callback.ChannelMessageWithSource, screen, true);
    if (response)
      return sentBy(this.followUps, response.result?.resource?.message ?? (await messages.original(interaction.token)));
    // The first follow-up would take the place of "thinking…", and stay private.
    if (this.thinking) await this.tell("👇");
    return sentBy(this.followUps, await messages.followUp(interaction.token, screen));
  }

  /** A form can only be the first response. */
  async form(data: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.acknowledged) throw new Error("It is too late to show a form");
    this.finish();
    await this.messages.callback(this.interaction, { body: { type: Callback.Modal, data } });
  }

  /** Opens the Activity, which only a first response can. After false, another answer is needed. */
  async launch(): Promise<boolean> {
    const { interaction } = this;
    if (this.acknowledged || interaction.memberPermissions?.has("UseEmbeddedActivities") === false) return false;
    const sent = this.messages.callback(interaction, { body: { type: Callback.LaunchActivity } });
    this.acknowledged = sent.catch(() => {});
    try {
      await sent;
      return true;
    } catch (error) {
      if (errorCode(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return true;
      this.acknowledged = null;
      if (!(error instanceof DiscordAPIError) || isUnanswerable(error)) throw error;
      return false;
    }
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

  /** Does the same without waiting, for the right to edit that public message later. */
  keep(): Lease<"public"> {
    this.defer();
    return this.lease("public");
  }

  /** Whether there has been a first response, without which the token is good for nothing else. */
  get answered(): boolean {
    return this.acknowledged !== null;
  }

  /** What tells the message behind one of its leases from others, when that is clicked. */
  originOf({ message }: Lease<Screen["audience"]>): string {
    return message !== ORIGINAL ? message : this.replaced ? (this.clicked?.id ?? "") : this.interaction.id;
  }

  /** Whether the click is known to have been on another message. */
  isBeside(origin: string): boolean {
    const made = this.clicked?.interactionMetadata?.id;
    return made !== undefined && made !== origin && this.clicked?.id !== origin;
  }

  get followUps(): Token {
    return { token: this.interaction.token, expiresAt: this.expiresAt };
  }

  private async replace<S extends Screen>(wanted: S): Promise<Lease<S["audience"]>> {
    // The click may be on an older message than the one that is known to have the picture.
    const lacksIt =
      wanted.keepsPicture && wanted.picture && !hasFile(this.clicked as Message, fileNameOf(wanted.picture));
    const screen = lacksIt ? { ...wanted, keepsPicture: false } : wanted;
    if (screen.audience !== this.source) throw new Error(`A ${screen.audience} screen cannot replace this message`);
    const lease = this.lease<S["audience"]>(screen.audience);
    if (!(await this.respond(Callback.UpdateMessage, screen))) await this.messages.editLeased(lease, screen);
    this.replaced = true;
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
    this.acknowledged = sent.catch(() => {});
    this.uploading = files.length > 0;
    try {
      const result = (await sent) as RESTPostAPIInteractionCallbackWithResponseResult;
      this.accepted = true;
      return { result };
    } catch (error) {
      if (await this.overtaken) return null;
      // Discord took an earlier try, whose response was lost. If that may have been the deferral's, it counts as that.
      if (errorCode(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) {
        this.thinking = this.overtaken !== null && this.source === null;
        return this.overtaken ? null : {};
      }
      // A refused response acknowledges nothing, so an apology may still take its place.
      this.acknowledged = null;
      throw error;
    } finally {
      this.uploading = false;
    }
  }

  private defer(): void {
    if (this.acknowledged && !this.uploading) return;
    const command = this.source === null;
    const body = command
      ? { type: Callback.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } }
      : { type: Callback.DeferredMessageUpdate };
    const deferred = this.messages.callback(this.interaction, { body }).then(
      () => true,
      // If this fails, so does the answer that follows, where it is reported.
      () => false,
    );
    const settled = deferred.then((taken) => {
      this.thinking = command && (taken || !this.overtaken);
      return taken;
    });
    if (this.uploading) this.overtaken = settled;
    else this.acknowledged = settled;
  }

  private lease<Audience extends Screen["audience"]>(audience: Audience, message = ORIGINAL): Lease<Audience> {
    return { audience, message, token: this.interaction.token, expiresAt: this.expiresAt };
  }
}
