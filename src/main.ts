#!/usr/bin/env node
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { readSettings, type Settings } from "./settings.ts";
import { messageOf, SetupError } from "./setup-error.ts";

const USAGE = `Roost: tabletop games for a Discord channel.

Usage:
  roost                 Run the bot; with no DISCORD_TOKEN, in a local playground
  roost doctor          Check the database, token, commands, permissions and live board
  roost backup FILE     Copy the database into a SQLite file, even while the bot runs
  roost restore FILE    Load such a file into DATABASE_URL, which may be PostgreSQL
  roost recover         Put back the records that were set aside and can be read by now

Options:
  --replace             Let backup or restore overwrite what is there
  -h, --help            Show this
  -v, --version         Show the version

Settings come from the environment and from .env in the working folder:
DISCORD_TOKEN, DATABASE_URL, PORT and the others that .env.example explains.`;

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  replace: { type: "boolean", default: false },
} as const;

function fail(error: unknown): never {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}

function misused(problem: string): never {
  console.error(`${problem}. See roost --help.`);
  process.exit(2);
}

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return misused(messageOf(error).split(". ")[0] as string);
  }
}

function settingsOf(toRun: boolean): Settings {
  const settings = readSettings(process.env, ".env", { toRun });
  for (const warning of settings.warnings) console.warn(warning);
  return settings;
}

/** Each task loads only its own code, so that `--help` and a backup do not wait for the games. */
async function main(): Promise<unknown> {
  const { values, positionals } = readArguments();
  const [task, ...files] = positionals;
  if (values.help || task === "help") return console.log(USAGE);
  if (values.version) return console.log(createRequire(import.meta.url)("#package").version);
  if (task === "backup" || task === "restore") {
    if (!files[0] || files.length > 1) misused(`${task} takes one file`);
    const { database } = settingsOf(false);
    return (await import("./cli/transfer.ts"))[task](database, files[0], values.replace);
  }
  if (task !== undefined && task !== "doctor" && task !== "recover") misused(`There is no command "${task}"`);
  if (files.length > 0) misused(`${task} takes no file`);
  const settings = settingsOf(task === undefined);
  if (task === "recover") {
    if (!(await (await import("./cli/recover.ts")).recover(settings.database))) process.exitCode = 1;
    return undefined;
  }
  const { COMMANDS } = await import("../commands/index.ts");
  if (task === undefined) return (await import("./cli/run.ts")).run(settings, COMMANDS, fail);
  if (!(await (await import("./cli/doctor.ts")).doctor(settings, COMMANDS))) process.exitCode = 1;
  return undefined;
}

// On a machine with much memory, V8 lets garbage grow to three times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=50");
// A screen that waits for Discord outlives a collection, and V8 would then make all later ones in its costlier old space.
setFlagsFromString("--no-allocation-site-pretenuring");
// A quick collection has so little to do that waking threads to share it costs more than they save.
setFlagsFromString("--no-parallel-scavenge --no-concurrent-array-buffer-sweeping");
// Most code runs once a click, and Node 20 would optimise it only after thousands. Later ones have a tier in between.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=12000");
// The only WebAssembly is undici's parser of responses. Optimising it takes 50 MB, much of which stays with the process.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
// A message that cannot be written is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
await main().catch(fail);
process.exit();
