import type { StandIn } from "../../src/stand-in/index.ts";
import { BotProcess } from "../support/processes.ts";
import type { Journal } from "./journal.ts";

/** What the injected faults make the bot log as errors. */
const EXPLAINED =
  /injected write failure|Missing Permissions|Internal Server Error|ECONNRESET|other side closed|socket hang up/;

/** Keeps the built bot running, and kills it when asked. */
export class Host {
  kills = 0;
  private bot: BotProcess | undefined;
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly discord: StandIn,
    readonly database: string,
    private readonly journal: Journal,
  ) {}

  get reachable(): boolean {
    return this.bot !== undefined;
  }

  async start(): Promise<void> {
    const bot = await BotProcess.roost(this.discord, this.database, (line) => this.read(line));
    this.bot = bot;
    bot.exited.then((code) => {
      if (this.bot === bot) this.journal.report("Crashes, and errors that no fault explains", `It exited with ${code}`);
    });
  }

  async kill(): Promise<void> {
    await this.signal("SIGKILL");
    this.kills++;
    for (const release of this.waiting) release();
    await this.start();
  }

  async stop(): Promise<void> {
    const code = await this.signal("SIGTERM");
    if (code !== 0) this.journal.report("Crashes, and errors that no fault explains", `SIGTERM gave ${code}`);
  }

  /** Spares a player the 3 s wait for an answer that cannot come. */
  unlessKilled<T>(answer: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const release = (): void => resolve(undefined);
      this.waiting.add(release);
      answer.then(resolve, reject).finally(() => this.waiting.delete(release));
    });
  }

  memory(): ReturnType<BotProcess["memory"]> {
    return (this.bot as BotProcess).memory();
  }

  private signal(signal: NodeJS.Signals): Promise<number | null> {
    const bot = this.bot as BotProcess;
    this.bot = undefined;
    return bot.signal(signal);
  }

  private read(line: string): void {
    const isError = !line.startsWith("{") || JSON.parse(line).level >= 50;
    if (isError && !EXPLAINED.test(line)) this.journal.report("Crashes, and errors that no fault explains", line);
  }
}
