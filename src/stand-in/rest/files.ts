import type { StoredFile } from "../api.ts";
import type { World } from "../world/world.ts";

/** Files are found through their message, so they last exactly as long as it shows them. */
export function findFile(world: World, url: string): StoredFile | undefined {
  const [, message = "", attachment] = /\/attachments\/(\d+)\/(\d+)\//.exec(url) ?? [];
  if (attachment) return world.messages.get(message)?.files.find(({ id }) => id === attachment);
  return world.application.emojis.get(/\/emojis\/(\d+)/.exec(url)?.[1] ?? "")?.image;
}
