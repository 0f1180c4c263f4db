import type { APIMessageComponentEmoji } from "discord-api-types/v10";
import type { VNode } from "preact";
import { mediaUrl } from "../media.ts";
import { useSession } from "../session.ts";

export function Emoji({ emoji }: { emoji: APIMessageComponentEmoji | undefined }): VNode | null {
  const { world } = useSession();
  if (!emoji) return null;
  if (!emoji.id) return <span class="glyph">{emoji.name}</span>;
  const name = `:${emoji.name ?? "emoji"}:`;
  const url = world.emojis[emoji.id] ?? world.emojis[name];
  return url ? <img class="emoji" src={mediaUrl(url)} alt={name} title={name} /> : <span>{name}</span>;
}
