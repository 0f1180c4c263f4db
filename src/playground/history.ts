import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type APIMessage, MessageFlags } from "discord.js";
import { LRUCache } from "lru-cache";
import type { StandIn } from "../stand-in/index.ts";
import { MAX_SAVED_BYTES, MAX_SAVED_MESSAGES } from "./limits.ts";

interface Saved {
  message: APIMessage;
  /** In base64. */
  files: string[];
}

/** Puts back the last run's public messages, and keeps this run's: a file for each, so that an edit writes little. */
export function keepHistory(discord: StandIn, dataFolder: string): void {
  const folder = join(dataFolder, "playground-messages");
  mkdirSync(folder, { recursive: true });
  const remove = (file: string): void => rmSync(file, { force: true });
  const sizes = new LRUCache<string, number>({
    max: MAX_SAVED_MESSAGES,
    maxSize: MAX_SAVED_BYTES,
    sizeCalculation: (size) => size,
    noDisposeOnSet: true,
    dispose: (_size, file) => remove(file),
  });

  const oldestFirst = readdirSync(folder).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  for (const name of oldestFirst.filter((each) => /^\d+\.json$/.test(each))) {
    const file = join(folder, name);
    try {
      const text = readFileSync(file, "utf8");
      const { message, files }: Saved = JSON.parse(text);
      discord.restore({ message, files: files.map((bytes) => Buffer.from(bytes, "base64")) });
      sizes.set(file, text.length);
    } catch {
      // A damaged message is no reason not to start: the bot posts a running table again.
      remove(file);
    }
  }

  function save(file: string, message: APIMessage): void {
    const files = discord.files(message).map(({ bytes }) => bytes.toString("base64"));
    const text = JSON.stringify({ message, files } satisfies Saved);
    if (!sizes.set(file, text.length).has(file)) return;
    const draft = join(folder, "draft.tmp");
    writeFileSync(draft, text);
    renameSync(draft, file);
  }

  discord.onChange((change) => {
    // A message that is still loading could never be filled in after a restart.
    if (!("message" in change) || change.viewer || (change.message.flags ?? 0) & MessageFlags.Loading) return;
    const file = join(folder, `${change.message.id}.json`);
    try {
      if (change.kind === "deleted") sizes.delete(file);
      else save(file, change.message);
    } catch (error) {
      console.error(`The playground could not keep a message for its next start. ${error}`);
    }
  });
}
