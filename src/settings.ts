import { existsSync, readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { parse } from "dotenv";
import { z } from "zod";
import { messageOf, SetupError } from "./setup-error.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const PORT_CURE = "use a whole number from 0 to 65535";
const PUBLIC_URL_CURE = "use an address such as https://roost.example.org, with no ?, # or @, or remove it";

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(z.string().regex(/^[\w.+/=-]+$/, "it has spaces or stray characters; paste the bot's token alone"))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "use an address such as http://127.0.0.1:8080/api, or remove it" })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^sqlite:\/\/./i, "use sqlite://PATH, such as sqlite://data/roost.sqlite")
    .transform((url) => url.slice("sqlite://".length))
    .default("data/roost.sqlite"),
  PORT: z.string().regex(/^\d+$/, PORT_CURE).transform(Number).pipe(z.number().max(65535, PORT_CURE)).default(3000),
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
  /** Without one, the bot runs in the playground. */
  token: string | undefined;
  apiUrl: string | undefined;
  databasePath: string;
  port: number;
  /** Without one, a bot on Discord serves no web page. */
  publicUrl: string | undefined;
  listenAddress: string;
  logLevel: (typeof LOG_LEVELS)[number];
}

type Variables = Record<string, string | undefined>;

function readEnvFile(path: string): Variables | null {
  if (!existsSync(path)) return null;
  try {
    return parse(legacyHookDecode(readFileSync(path)));
  } catch (error) {
    throw new SetupError(`Cannot read ${path} (${messageOf(error)}): make it a text file that this user may read.`);
  }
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

/** The environment wins over the file. */
export function readSettings(environment: Variables, path: string): Settings {
  const file = readEnvFile(path);
  const { data, error } = schema.safeParse({ ...tidy(file ?? {}), ...tidy(environment) });
  if (error) {
    const problems = error.issues.map((issue) => `${issue.path.join("")} is not valid: ${issue.message}.`);
    throw new SetupError(problems.join(" "));
  }
  if (!data.DISCORD_TOKEN) checkTokenless(file, path, data.NODE_ENV === "production");
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL,
    databasePath: data.DATABASE_URL,
    port: data.PORT,
    publicUrl: data.PUBLIC_URL,
    listenAddress: data.LISTEN_ADDRESS,
    logLevel: data.LOG_LEVEL,
  };
}
