import type { Services } from "../roost.ts";
import { SECOND } from "../time/clock.ts";
import type { Screen } from "./screen.ts";

/** For failures that outlast discord.js's own immediate retries. */
const RETRY_DELAYS = [2 * SECOND, 10 * SECOND, 60 * SECOND];

/**
 * Keeps one message showing the newest state. Requests to refresh it are merged, unchanged screens are not sent, and
 * writes that may have crossed on the way are followed by one more.
 */
export class LiveMessage {
  private shown: { version: number; content: string } | null = null;
  private holds = 0;
  private writes = 0;
  private crossed = false;
  private wanted = false;
  private failures = 0;
  private writtenAt = -Infinity;
  private waiting = false;

  constructor(
    private readonly services: Pick<Services, "background" | "clock" | "messages">,
    private readonly redraw: () => Promise<void>,
    /** A refresh waits until this long after the last write. */
    private readonly leastGap = 0,
  ) {}

  get held(): boolean {
    return this.holds > 0;
  }

  /** Whether it is known to show this version of its subject. */
  shows(version: number): boolean {
    return this.shown?.version === version;
  }

  forget(): void {
    this.shown = null;
  }

  refresh(): void {
    this.wanted = true;
    const { background, clock } = this.services;
    if (this.held || this.waiting || background.closed) return;
    const wait = this.writtenAt + this.leastGap - clock.now();
    if (wait > 0) {
      this.waiting = true;
      clock.after(wait, () => {
        this.waiting = false;
        this.refresh();
      });
      return;
    }
    this.wanted = false;
    background.run(
      "Refreshing a message",
      this.hold(() => this.redrawOrRetry()),
    );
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
  async write(version: number, screen: Screen, send: () => Promise<void>): Promise<void> {
    await this.send({ version, content: contentOf(screen) }, send);
  }

  async writeIfChanged(version: number, screen: Screen, send: () => Promise<void>): Promise<void> {
    const next = { version, content: contentOf(screen) };
    if (next.content === this.shown?.content) this.shown = next;
    else await this.send(next, () => this.services.messages.drawAhead(screen).then(send));
  }

  private async redrawOrRetry(): Promise<void> {
    try {
      await this.redraw();
      this.failures = 0;
    } catch (error) {
      const delay = RETRY_DELAYS[this.failures++];
      if (delay) this.services.clock.after(delay, () => this.refresh());
      throw error;
    }
  }

  private async send(next: { version: number; content: string }, send: () => Promise<void>): Promise<void> {
    this.crossed = this.writes++ > 0;
    this.writtenAt = this.services.clock.now();
    this.shown = null;
    try {
      await send();
      if (!this.crossed) this.shown = next;
    } finally {
      this.writes--;
      this.wanted ||= this.crossed;
    }
  }
}

const contentOf = (screen: Screen): string => JSON.stringify(screen.components) + screen.picture?.key;
