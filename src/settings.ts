import { existsSync, readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { parse } from "dotenv";
import { z } from "zod";
import { messageOf, SetupError } from "./setup-error.ts";
import { everyShard, type Shards } from "./shards.ts";
import { isPostgres } from "./store/database.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const MOST_SHARDS = 4096;
const MOST_SHARDS_IN_A_PROCESS = 64;
const DATABASE_CURE =
  "use sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME, with any odd character of the password %-encoded";
const PUBLIC_URL_CURE = "use an address such as https://roost.example.org, with no ?, # or @, or remove it";
/** SQLite's ways to ask for a database that vanishes with the process. */
const NO_FILE = /:memory:|mode=memory|vfs=memdb|^(file:)?\/*(\?|$)/i;
const NO_FILE_CURE =
  "a database with no file loses every game at a restart; name one, as in sqlite://data/roost.sqlite";

/** The path gets printed, so no password may have slipped into it. */
const isSoundPostgres = (url: string): boolean =>
  isPostgres(url) && URL.canParse(url) && !/@|password=/i.test(new URL(url).pathname + new URL(url).hash);

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const cure = `use a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, cure).transform(Number).pipe(z.number().min(least, cure).max(most, cure));
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(z.string().regex(/^[\w.+/=-]+$/, "it has spaces or stray characters; paste the bot's token alone"))
    .optional(),
  DISCORD_CLIENT_SECRET: z
    .string()
    .regex(/^[\w.+/=-]+$/, "it has spaces or stray characters; paste the application's client secret alone")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "use an address such as http://127.0.0.1:8080/api, or remove it" })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  DATABASE_URL: z
    .string()
    .refine((url) => /^sqlite:\/\//i.test(url) || isSoundPostgres(url), DATABASE_CURE)
    .transform((url) => url.replace(/^sqlite:\/\/\s*/i, ""))
    .refine((location) => isPostgres(location) || !NO_FILE.test(location), NO_FILE_CURE)
    .default("data/roost.sqlite"),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARDS: z
    .string()
    .regex(/^\d{1,4}(\s*-\s*\d{1,4})?(\s*[,; ]\s*\d{1,4}(\s*-\s*\d{1,4})?)*$/, "use shard numbers, such as 0,1 or 0-3")
    .optional(),
  PORT: wholeNumber(0, 65535).optional(),
  METRICS_PORT: wholeNumber(0, 65535).optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: PUBLIC_URL_CURE })
    .regex(/^[^?#@]{1,200}$/, PUBLIC_URL_CURE)
    .transform((url) => new URL(url).href.replace(/\/+$/, ""))
    .optional(),
  LISTEN_ADDRESS: z.union([z.ipv4(), z.ipv6()], "use an IP address, such as 127.0.0.1 or 0.0.0.0").default("127.0.0.1"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `use one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
  NODE_ENV: z.string().toLowerCase().optional(),
});

export interface Settings {
  /** A line for each name in the file that is not a setting. */
  warnings: string[];
  /** Without one, the bot runs in the playground. */
  token: string | undefined;
  apiUrl: string | undefined;
  /** A PostgreSQL address, or the path of a SQLite file. */
  database: string;
  /** Without them, this one process holds every server. */
  shards: Shards | undefined;
  port: number | undefined;
  metricsPort: number | undefined;
  /** Without one, a bot on Discord serves no web page. */
  publicUrl: string | undefined;
  /** With it, the live board also opens inside Discord. */
  clientSecret: string | undefined;
  listenAddress: string;
  logLevel: (typeof LOG_LEVELS)[number];
}

type Variables = Record<string, string | undefined>;

const NAMES = Object.keys(schema.shape);

/** By upper-case name. A blank line of a name never hides its value, wherever that stands. */
function readEnvFile(path: string): Variables | null {
  if (!existsSync(path)) return null;
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw new SetupError(`Cannot read ${path} (${messageOf(error)}): make it a text file that this user may read.`);
  }
  // dotenv keeps only the last value of a name, so each name is given its place in the file as a prefix.
  const apart = text.replace(/^[^\S\r\n]*(?:export[ \t]+)?(?=[\w.-])/gm, (lead, place) => `${lead}${place}.`);
  const file: Variables = {};
  for (const [key, raw] of Object.entries(parse(apart))) {
    const [name, value] = [key.replace(/^\d+\./, "").toUpperCase(), raw.trim()];
    if (value && file[name] && value !== file[name] && NAMES.includes(name))
      throw new SetupError(`${path} gives ${name} two different values: keep one of the lines.`);
    file[name] ||= value;
  }
  return file;
}

/** How many letters must be added, dropped or changed to turn one name into the other. */
function edits(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    let left = Number.POSITIVE_INFINITY;
    row = row.map((above, index, last) => {
      const changed = (last[index - 1] ?? above + 1) + Number(letter !== to[index - 1]);
      left = Math.min(left + 1, above + 1, changed);
      return left;
    });
  }
  return row.at(-1) as number;
}

const meansDatabase = (name: string): boolean =>
  edits(name, "DATABASE_URL") <= 2 || /^(ROOST_)?(DATABASE|DB|POSTGRES(QL)?|SQLITE)(_?(UR[LI]|PATH|FILE))?$/.test(name);

function nearestName(name: string): string {
  const unlike = (real: string): number => edits(name, real) / Math.max(name.length, real.length);
  return meansDatabase(name)
    ? "DATABASE_URL"
    : NAMES.reduce((best, real) => (unlike(real) < unlike(best) ? real : best));
}

/** A blank value means "not set", and the letter case of a name does not matter. */
const tidy = (variables: Variables): Variables =>
  Object.fromEntries(
    Object.entries(variables)
      .map(([name, value]) => [name.toUpperCase(), value?.trim()])
      .filter(([, value]) => value),
  );

/** Refuses to fall back to the playground when someone evidently meant to reach Discord. */
function checkTokenless(file: Variables | null, path: string, production: boolean): void {
  if (production)
    throw new SetupError("DISCORD_TOKEN is not set and NODE_ENV is production: set it to the bot's token.");
  if (!file) return;
  if (Object.keys(file).length === 0) {
    throw new SetupError(`No setting can be read from ${path}: write DISCORD_TOKEN=your-token in it, or delete it.`);
  }
  const misnamed = Object.keys(tidy(file)).find((name) => /^\w{0,12}TOKEN\w{0,12}$/.test(name));
  if (misnamed)
    throw new SetupError(`${path} sets ${misnamed}, which Roost does not read: rename it to DISCORD_TOKEN.`);
}

function readShards(count: number | undefined, list: string | undefined, database: string): Shards | undefined {
  if (count === undefined && list === undefined) return undefined;
  if (count === undefined)
    throw new SetupError("SHARDS needs SHARD_COUNT: set it to the number of shards of all processes together.");
  const ranges = [...(list ?? `0-${count - 1}`).matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)].map(
    ([, first, last]) => [Number(first), Number(last ?? first)] as const,
  );
  if (ranges.some(([first, last]) => first > last || last >= count)) {
    throw new SetupError(
      `SHARDS is not valid: with SHARD_COUNT=${count}, use numbers from 0 to ${count - 1}, the lower first.`,
    );
  }
  const ids = everyShard(count).ids.filter((id) => ranges.some(([first, last]) => first <= id && id <= last));
  if (ids.length > MOST_SHARDS_IN_A_PROCESS)
    throw new SetupError(`One process runs at most ${MOST_SHARDS_IN_A_PROCESS} shards: list fewer in SHARDS.`);
  if (ids.length < count && !isPostgres(database)) {
    throw new SetupError("Several processes cannot share SQLite: set DATABASE_URL to postgres://…, or remove SHARDS.");
  }
  return { count, ids };
}

/** The environment wins over the file. `toRun` is false for a task that can do without a token. */
export function readSettings(environment: Variables, path: string, { toRun } = { toRun: true }): Settings {
  const file = readEnvFile(path);
  const given = { ...tidy(file ?? {}), ...tidy(environment) };
  const { data, error } = schema.safeParse(given);
  if (error) {
    const problems = error.issues.map((issue) => `${issue.path.join("")} is not valid: ${issue.message}.`);
    throw new SetupError(problems.join(" "));
  }
  if (toRun && !data.DISCORD_TOKEN) checkTokenless(file, path, data.NODE_ENV === "production");
  if (data.DISCORD_CLIENT_SECRET && !data.PUBLIC_URL)
    throw new SetupError(
      "DISCORD_CLIENT_SECRET needs PUBLIC_URL, from which Discord loads the live board: set that too, or remove the secret.",
    );
  const unread = Object.keys(file ?? {}).filter((name) => !NAMES.includes(name));
  const misnamed = given.DATABASE_URL ? undefined : unread.find((name) => file?.[name] && meansDatabase(name));
  if (misnamed)
    throw new SetupError(
      `${path} sets ${misnamed}, which Roost does not read: rename it to DATABASE_URL, or remove it.`,
    );
  return {
    warnings: unread.map(
      (name) => `${path} sets ${name}, which Roost does not read. The nearest setting is ${nearestName(name)}.`,
    ),
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL,
    database: data.DATABASE_URL,
    shards: readShards(data.SHARD_COUNT, data.SHARDS, data.DATABASE_URL),
    metricsPort: data.METRICS_PORT,
    port: data.PORT,
    publicUrl: data.PUBLIC_URL,
    clientSecret: data.DISCORD_CLIENT_SECRET,
    listenAddress: data.LISTEN_ADDRESS,
    logLevel: data.LOG_LEVEL,
  };
}
