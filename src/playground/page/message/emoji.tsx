import type { APIMessageComponentEmoji } from "discord-api-types/v10";
import type { VNode } from "preact";
import { mediaUrl } from "../media.ts";
import { useSession } from "../session.ts";

export function Emoji({ emoji }: { emoji: APIMessageComponentEmoji | undefined }): VNode | null {
  const { world } = useSession();
  if (!emoji) return null;
  if (!emoji.id) return <span class="glyph">{emoji.name}</span>;
  const url = world.emojis[emoji.id];
  const name = `:${emoji.name ?? "emoji"}:`;
  return url ? <img class="emoji" src={mediaUrl(url)} alt={name} title={name} /> : <span>{name}</span>;
}
