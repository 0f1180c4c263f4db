import { hash } from "node:crypto";
import { RESTJSONErrorCodes } from "discord.js";
import { type Clock, MINUTE, SECOND } from "../time/clock.ts";
import type { Background } from "../work/tasks.ts";
import { errorCode, isOutage, type Messages } from "./messages.ts";
import type { Screen } from "./screen.ts";

/** For failures that outlast discord.js's own immediate retries. While Discord is down, the last is repeated. */
const RETRY_DELAYS = [2 * SECOND, 10 * SECOND, MINUTE];

export interface MessageParts {
  background: Background;
  clock: Clock;
  messages: Messages;
}

interface Shown {
  version: number;
  content: string;
  picture: string | undefined;
}

type Send<S> = (screen: S) => Promise<void>;

/**
 * Keeps one message showing the newest state. Requests to refresh it are merged, unchanged screens and pictures are
 * not sent, and writes that may have crossed on the way are followed by one more.
 */
export class LiveMessage {
  private shown: Shown | null = null;
  private holds = 0;
  private writes = 0;
  private crossed = false;
  private wanted = false;
  private failures = 0;
  private writtenAt = -Infinity;
  private cancelWait: (() => void) | null = null;
  private readonly waiting: ((redrawn: Promise<void>) => void)[] = [];

  constructor(
    private readonly parts: MessageParts,
    private readonly redraw: () => Promise<void>,
    /** A refresh waits until this long after the last write. */
    private readonly leastGap = 0,
    /** Where a refresh waits before anything is drawn. */
    private readonly lane: (refresh: () => Promise<void>) => Promise<void> = (refresh) => refresh(),
  ) {}

  get held(): boolean {
    return this.holds > 0;
  }

  /** Whether what it shows is beyond doubt. */
  get isKnown(): boolean {
    return (this.shown?.version ?? -1) >= 0;
  }

  /** Whether it is known to show this version of its subject. */
  shows(version: number): boolean {
    return this.shown?.version === version;
  }

  /** The next refresh draws it again, and with `resend` sends it even if nothing has changed. */
  doubt(resend: boolean): void {
    this.shown = resend || !this.shown ? null : { ...this.shown, version: -1 };
  }

  refresh(): void {
    this.wanted = true;
    const { background, clock } = this.parts;
    if (this.held || background.closed) return;
    const wait = this.waiting.length > 0 ? 0 : this.writtenAt + this.leastGap - clock.elapsed();
    if (wait > 0) this.refreshIn(wait);
    else {
      this.wanted = false;
      const refresh = (): Promise<void> => {
        // A click that came meanwhile may be about to write it.
        this.wanted = this.holds > 1;
        return this.wanted ? Promise.resolve() : this.redrawOrRetry();
      };
      background.run(
        "Refreshing a message",
        this.hold(() => this.lane(refresh)),
      );
    }
  }

  /** Refreshes it as soon as it can be, and fails if that does. */
  refreshed(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.refresh();
    });
  }

  /** Puts refreshes off while `work` runs, because it may write the message itself. */
  async hold<T>(work: () => Promise<T>): Promise<T> {
    this.holds++;
    try {
      return await work();
    } finally {
      if (--this.holds === 0 && this.wanted) this.refresh();
    }
  }

  /** Call it only within `hold` or `redraw`. */
  write<S extends Screen>(version: number, screen: S, send: Send<S>): Promise<void> {
    return this.send(shownAs(version, screen), screen, send);
  }

  async writeIfChanged<S extends Screen>(version: number, screen: S, send: Send<S>): Promise<void> {
    const next = shownAs(version, screen);
    if (next.content === this.shown?.content && next.picture === this.shown.picture) this.shown = next;
    else await this.send(next, screen, send, true);
  }

  private refreshIn(ms: number): void {
    this.cancelWait?.();
    this.cancelWait = this.parts.clock.after(ms, () => this.refresh());
  }

  private async redrawOrRetry(): Promise<void> {
    const waiting = this.waiting.splice(0);
    const redrawn = this.redraw();
    try {
      await redrawn;
      this.failures = 0;
      // It crossed another write, or met an obstacle that calls for another screen.
      if (this.wanted && !this.parts.background.closed) this.waiting.push(...waiting.splice(0));
    } catch (error) {
      // Whoever waited reports it, and tries again.
      if (waiting.length > 0) return;
      const delay = RETRY_DELAYS[this.failures++] ?? (isOutage(error) && RETRY_DELAYS.at(-1));
      if (delay) this.refreshIn(delay);
      throw error;
    } finally {
      for (const resolve of waiting) resolve(redrawn);
    }
  }

  private async send<S extends Screen>(next: Shown, screen: S, send: Send<S>, unasked = false): Promise<void> {
    const keepsPicture = next.picture !== undefined && next.picture === this.shown?.picture;
    this.crossed = this.writes++ > 0;
    this.writtenAt = this.parts.clock.elapsed();
    this.shown = null;
    try {
      // In Node 20, a new key after a spread gives each object a shape of its own, which is slow.
      await send(keepsPicture ? { keepsPicture, ...screen } : screen).catch((error) => {
        if (!keepsPicture || errorCode(error) !== RESTJSONErrorCodes.InvalidFormBodyOrContentType) throw error;
        // A moderator can take a message's picture away. If a newer write did, this one is not worth another try.
        return this.crossed && unasked ? undefined : send(screen);
      });
      if (!this.crossed) this.shown = next;
    } finally {
      this.writes--;
      this.wanted ||= this.crossed;
    }
  }
}

const shownAs = (version: number, { components, picture }: Screen): Shown => ({
  version,
  content: hash("sha1", JSON.stringify(components), "base64"),
  picture: picture?.key,
});
