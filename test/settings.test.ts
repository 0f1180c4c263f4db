import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../src/settings.ts";
import { temporaryFolder } from "./support/world.ts";

function read(file: string | Buffer | null, environment = {}) {
  const path = join(temporaryFolder(), ".env");
  if (file !== null) writeFileSync(path, file);
  return readSettings(environment, path);
}

test("the example file gives the defaults", () => {
  expect(read(readFileSync(".env.example"))).toEqual(read(null));
  expect(read(null)).toMatchObject({ token: undefined, port: undefined, database: "data/roost.sqlite" });
});

test.each([
  "DISCORD_TOKEN=a.b-c\n",
  "\ufeffDISCORD_TOKEN=a.b-c\r\n",
  'export DISCORD_TOKEN = " a.b-c " # mine',
  "discord_token=Bot a.b-c",
  Buffer.from("\ufeffDISCORD_TOKEN=a.b-c\r\n", "utf16le"),
])("the token is read from %j", (file) => {
  expect(read(file).token).toBe("a.b-c");
});

test("the environment wins, unless it is blank", () => {
  expect(read("PORT=1\nDISCORD_TOKEN=file", { PORT: "2", DISCORD_TOKEN: "" })).toMatchObject({
    port: 2,
    token: "file",
  });
});

test.each([
  ["PORT=eighty", /^PORT is not valid: use a whole number/],
  ["PORT=70000", /^PORT is not valid/],
  ["DATABASE_URL=mysql://user:secret@host", /^DATABASE_URL is not valid: use sqlite:\/\/PATH(?!.*secret)/],
  ["DISCORD_API_URL=localhost:80", /^DISCORD_API_URL is not valid/],
  ["DISCORD_TOKEN=my secret", /^DISCORD_TOKEN is not valid(?!.*secret)/],
  ["PUBLIC_URL=roost.example.org", /^PUBLIC_URL is not valid: use an address[^.]*\.example\.org[^.]*\.$/],
  ["PUBLIC_URL=https://me:secret@example.org", /^PUBLIC_URL is not valid(?!.*secret)/],
  ["LISTEN_ADDRESS=everywhere", /^LISTEN_ADDRESS is not valid: use an IP address/],
  ["DATABASE_URL=postgres://me:se/cret@host/db", /^DATABASE_URL is not valid(?!.*cret).*%-encoded/],
  ["SHARDS=0", /^SHARDS needs SHARD_COUNT/],
  ["SHARD_COUNT=2\nSHARDS=1-2", /^SHARDS is not valid: .*from 0 to 1/],
  ["SHARD_COUNT=2\nSHARDS=first", /^SHARDS is not valid/],
  ["SHARD_COUNT=2\nSHARDS=1", /^Several processes cannot share SQLite/],
  ["LOG_LEVEL=loud", /^LOG_LEVEL is not valid: use one of/],
  ["NODE_ENV=production", /DISCORD_TOKEN is not set/],
  ["just.the.token", /^No setting can be read/],
  ["", /^No setting can be read/],
  ["BOT_TOKEN=a.b-c", /rename it to DISCORD_TOKEN/],
])("%j is refused with its cause and cure", (file, message) => {
  expect(() => read(file)).toThrow(message);
});

test.each([
  ["0-2, 5", [0, 1, 2, 5]],
  ["5 1 1", [1, 5]],
  ["", [0, 1, 2, 3, 4, 5]],
])("SHARDS=%s", (list, ids) => {
  expect(read(`DATABASE_URL=postgresql://host/db\nSHARD_COUNT=6\nSHARDS=${list}`).shards).toEqual({ count: 6, ids });
});
