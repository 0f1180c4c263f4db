import { randomBytes } from "node:crypto";
import {
  type APIMessage,
  ComponentType,
  DiscordAPIError,
  MessageFlags,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type RequestData,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import FormData from "form-data";
import pLimit from "p-limit";
import { MINUTE, SECOND } from "../time/clock.ts";
import { plainRequest } from "./plain-request.ts";
import { fileNameOf, type PublicScreen, type Screen } from "./screen.ts";

/** Discord honours an interaction's token for 15 minutes; the margin covers delays on the way. */
export const TOKEN_LIFE = 14.5 * MINUTE;
/** At a round trip of 200 ms, that is 500 a second. */
const EDITS_AT_ONCE = 100;
const BOUNDARY = randomBytes(16).toString("hex");

/** A message that an interaction's token may edit, and only with screens for the same audience. */
export interface Lease<Audience extends Screen["audience"]> {
  audience: Audience;
  token: string;
  /** Its id, or `@original`. */
  message: string;
  expiresAt: number;
}

/** The right to send messages in answer to an interaction. Where the bot is not installed, that is five at most. */
export type Token = Pick<Lease<"public">, "token" | "expiresAt">;

/** A new message for the whole channel. */
export interface Sent {
  message: string;
  /** Null if the bot's own token sent it. */
  lease: Lease<"public"> | null;
  /** The server lets outside apps answer only in private, so one person sees it. */
  hidden: boolean;
}

export const sentBy = ({ token, expiresAt }: Token, { id, flags = 0 as MessageFlags }: APIMessage): Sent => ({
  message: id,
  lease: { audience: "public", message: id, token, expiresAt },
  hidden: (flags & MessageFlags.Ephemeral) !== 0,
});

export const errorCode = (error: unknown): number | undefined =>
  error instanceof DiscordAPIError ? Number(error.code) : undefined;

/** For `catch`: lets these codes pass. */
export const unless =
  (...codes: RESTJSONErrorCodes[]) =>
  (error: unknown): undefined => {
    if (!codes.includes(errorCode(error) as RESTJSONErrorCodes)) throw error;
  };

export const isDeadToken = (error: unknown): boolean =>
  errorCode(error) === RESTJSONErrorCodes.UnknownWebhook || errorCode(error) === RESTJSONErrorCodes.InvalidWebhookToken;

/** The interaction was answered too late or twice, so nothing more can be said to it. */
export const isUnanswerable = (error: unknown): boolean =>
  isDeadToken(error) ||
  errorCode(error) === RESTJSONErrorCodes.UnknownInteraction ||
  errorCode(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

const outages = new WeakSet<object>();

/** Discord could not be reached, or failed without saying why. */
export const isOutage = (error: unknown): boolean => outages.has(error as object);

/** Discord refuses a whole message for one blank text, as when an end screen has no winner to name. */
const saysSomething = (part: Screen["components"][number]): boolean =>
  part.type !== ComponentType.TextDisplay || part.content.trim() !== "";

interface Payload {
  body: object;
  files: NonNullable<Screen["file"]>[];
}

/** discord.js would stream the files through Blobs, which takes more CPU and holds their memory until a full collection. */
function requestOf({ body, files }: Payload, auth: boolean, query?: URLSearchParams): RequestData {
  if (files.length === 0) return { body, auth, query };
  const form = new FormData();
  form.setBoundary(BOUNDARY);
  form.append("payload_json", JSON.stringify(body));
  for (const [index, { name, contentType, data }] of files.entries()) {
    form.append(`files[${index}]`, data, { filename: name, contentType });
  }
  return { body: form.getBuffer(), passThroughBody: true, headers: form.getHeaders(), auth, query };
}

/** Sends screens to Discord. */
export class Messages {
  onOutage: () => void = () => {};
  /** Unlike discord.js's RateLimited event, it also hears of a 429 that was not foreseen. */
  onRateLimit: () => void = () => {};
  /** Discord exempts interaction tokens from its 50 requests a second, but the client's own limiter does not. */
  private readonly hooks: REST;
  /**
   * Unasked edits wait here undrawn, so a backlog takes no memory and is never out of date. Those with the bot's token
   * wait apart, since they may be held up for long.
   */
  readonly lanes = { hooks: pLimit(EDITS_AT_ONCE), bot: pLimit(EDITS_AT_ONCE / 2) };
  /** When the process started, by the time of day as it was last read. */
  private startedAt = -Infinity;

  constructor(
    private readonly bot: REST,
    private readonly application: string,
    options: Partial<RESTOptions>,
  ) {
    this.hooks = new REST({
      ...options,
      makeRequest: plainRequest,
      globalRequestsPerSecond: Infinity,
      handlerSweepInterval: 10 * SECOND,
    });
    for (const rest of [bot, this.hooks])
      rest.options.rejectOnRateLimit = () => {
        this.onRateLimit();
        // A request that was already queued would otherwise go to sleep for as long as the jump.
        return this.followTimeOfDay();
      };
  }

  /** The request that makes a message show `screen`, whether it is new or edited. */
  async payload(screen: Screen, created: boolean): Promise<Payload> {
    const { picture, file, call, components } = screen;
    if (call)
      return {
        body: { content: call.content, components, allowed_mentions: { users: call.users, roles: call.roles } },
        files: [],
      };
    const kept = screen.keepsPicture && !created && !file;
    const pictures =
      picture && !kept
        ? [{ name: fileNameOf(picture), contentType: `image/${picture.extension}`, data: await picture.render() }]
        : [];
    const files = file ? [...pictures, file] : pictures;
    const body = {
      flags: MessageFlags.IsComponentsV2 | (created && screen.audience === "private" ? MessageFlags.Ephemeral : 0),
      components: [
        { type: ComponentType.Container, accent_color: screen.accent, components: components.filter(saysSomething) },
      ],
      // Without the list, a message keeps its files.
      attachments: kept ? undefined : files.map(({ name }, id) => ({ id, filename: name })),
      allowed_mentions: { parse: [] },
    };
    return { body, files };
  }

  /**
   * A second try with the same nonce, as when a request is retried, makes no second message. Resolves to its id, or to
   * nothing if it has been deleted since.
   */
  async announce(channel: string, screen: PublicScreen, nonce: string): Promise<string | undefined> {
    const { body, files } = await this.payload(screen, true);
    const request = requestOf({ body: { ...body, nonce, enforce_nonce: true }, files }, true);
    const posted = this.create<APIMessage>(this.bot, Routes.channelMessages(channel), request);
    return (await posted.catch(unless(RESTJSONErrorCodes.UnknownMessage)))?.id;
  }

  /** The same for a message that has to stand, so it takes the place of a deleted one. */
  async post(channel: string, screen: PublicScreen, nonce: string): Promise<string> {
    const posted = await this.announce(channel, screen, nonce);
    return posted ?? ((await this.announce(channel, screen, randomBytes(12).toString("hex"))) as string);
  }

  async edit(channel: string, message: string, screen: PublicScreen): Promise<void> {
    await this.patch(
      this.bot,
      Routes.channelMessage(channel, message),
      requestOf(await this.payload(screen, false), true),
    );
  }

  async delete(channel: string, message: string): Promise<void> {
    await this.watched(this.bot.delete(Routes.channelMessage(channel, message)));
  }

  callback(
    interaction: { id: string; token: string },
    { body, files = [], query }: Pick<Payload, "body"> & Partial<Payload> & Pick<RequestData, "query">,
  ): Promise<unknown> {
    const request = requestOf({ body, files }, false, query);
    return this.create(this.hooks, Routes.interactionCallback(interaction.id, interaction.token), request);
  }

  async followUp(token: string, screen: Screen): Promise<APIMessage> {
    return this.create(
      this.hooks,
      Routes.webhook(this.application, token),
      requestOf(await this.payload(screen, true), false),
    );
  }

  original(token: string): Promise<APIMessage> {
    return this.watched(
      this.hooks.get(Routes.webhookMessage(this.application, token), { auth: false }) as Promise<APIMessage>,
    );
  }

  async editLeased<S extends Screen>(lease: Lease<NoInfer<S>["audience"]>, screen: S): Promise<void> {
    await this.patch(this.hooks, this.routeOf(lease), requestOf(await this.payload(screen, false), false));
  }

  async deleteLeased(lease: Lease<Screen["audience"]>): Promise<void> {
    await this.watched(this.hooks.delete(this.routeOf(lease), { auth: false }));
  }

  /** Whether Discord answers at all. It spends nothing of the bot's allowance. */
  isUp(): Promise<boolean> {
    return this.hooks.get(Routes.gateway(), { auth: false }).then(
      () => true,
      (error) => error instanceof DiscordAPIError,
    );
  }

  close(): void {
    this.hooks.clearHashSweeper();
    this.hooks.clearHandlerSweeper();
  }

  private create<T>(rest: REST, fullRoute: RouteLike, request: RequestData): Promise<T> {
    return this.watched(rest.request(Object.assign(request, { fullRoute, method: RequestMethod.Post })) as Promise<T>);
  }

  /** Discord answers an edit with the whole message, which is not worth parsing. */
  private async patch(rest: REST, fullRoute: RouteLike, request: RequestData): Promise<void> {
    const sent = rest.queueRequest(Object.assign(request, { fullRoute, method: RequestMethod.Patch }));
    // A response that is still a stream must be read, to free its connection.
    await this.watched(sent.then((response) => response.body && response.arrayBuffer()));
  }

  /** discord.js keeps the ends of rate limits as times of day, so it must forget them if that has jumped back. */
  private followTimeOfDay(): boolean {
    const before = this.startedAt;
    this.startedAt = Date.now() - performance.now();
    if (this.startedAt > before - SECOND) return false;
    for (const rest of [this.bot, this.hooks]) {
      Object.assign(rest, { globalReset: -1, globalDelay: null });
      for (const handler of rest.handlers.values()) Object.assign(handler, { reset: -1 });
    }
    return true;
  }

  private watched<T>(request: Promise<T>): Promise<T> {
    this.followTimeOfDay();
    return request.catch((error) => {
      if (!(error instanceof DiscordAPIError)) {
        outages.add(error);
        this.onOutage();
      }
      throw error;
    });
  }

  private routeOf({ token, message }: Lease<Screen["audience"]>): RouteLike {
    return Routes.webhookMessage(this.application, token, message);
  }
}
