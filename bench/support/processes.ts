import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import type { StandIn } from "../../src/playground/discord/index.ts";
import type { Usage } from "./probe.ts";

// Inside the project, so that what is built here finds its packages, and databases are on a real disk.
mkdirSync("data", { recursive: true });
const scratch = mkdtempSync(resolve("data/bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
buildSync({
  entryPoints: ["bench/support/probe.ts", "bench/support/bare-bot.ts"],
  outdir: scratch,
  format: "esm",
  target: "node20",
});

let files = 0;
export const scratchFile = (extension: string): string => join(scratch, `${files++}.${extension}`);

/** A bot in a process of its own, connected to the stand-in. */
export class BotProcess {
  private constructor(
    private readonly child: ChildProcess,
    /** From its launch until it was ready. */
    readonly startUpMs: number,
  ) {}

  /** The built bot, as `npm start` runs it. */
  static roost(discord: StandIn, database: string): Promise<BotProcess> {
    return BotProcess.start(resolve("dist/main.js"), discord, { DATABASE_URL: `sqlite://${database}` });
  }

  static bare(discord: StandIn, env: Record<string, string>): Promise<BotProcess> {
    return BotProcess.start(join(scratch, "bare-bot.js"), discord, env);
  }

  private static async start(file: string, discord: StandIn, env: Record<string, string>): Promise<BotProcess> {
    const launchedAt = performance.now();
    const child = fork(file, {
      cwd: scratch,
      env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, PORT: "0", ...env },
      // BENCH_PROFILE=FOLDER leaves a CPU profile of each process there.
      execArgv: [
        `--import=${pathToFileURL(join(scratch, "probe.js"))}`,
        ...(process.env.BENCH_PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${resolve(process.env.BENCH_PROFILE)}`] : []),
      ],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    await new Promise((ready, failed) => {
      child.stdout?.on("data", (line) =>
        String(line).includes("is ready as") ? ready(null) : process.stderr.write(line),
      );
      child.once("exit", () => failed(new Error(`${file} stopped before it was ready`)));
    });
    return new BotProcess(child, performance.now() - launchedAt);
  }

  async usage(): Promise<Usage> {
    this.child.send("usage");
    return (await once(this.child, "message"))[0];
  }

  /** The CPU that it spends while `work` runs. */
  async cpuMsOf(work: () => Promise<unknown>): Promise<number> {
    const before = await this.usage();
    await work();
    return (await this.usage()).cpuMs - before.cpuMs;
  }

  async stop(): Promise<void> {
    if (!this.child.connected) return;
    const exited = once(this.child, "exit");
    this.child.disconnect();
    await exited;
  }
}
