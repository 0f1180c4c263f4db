import type { APIAttachment } from "discord.js";
import type { SavedMessage, StoredFile } from "../api.ts";
import { invalid, type Path, refuse } from "../errors.ts";
import type { MessageBody } from "../rules/message.ts";
import type { Upload, World } from "./model.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_FILES = 10;
export const NO_BYTES = Buffer.alloc(0);

// Anything else is served as plain bytes, so that no upload can become a page on loopback.
const CONTENT_TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
  ["txt", "text/plain"],
  ["csv", "text/csv"],
  ["json", "application/json"],
]);

const contentTypeOf = (name: string): string =>
  CONTENT_TYPES.get(name.split(".").pop()?.toLowerCase() ?? "") ?? "application/octet-stream";

export interface Attachment extends StoredFile {
  id: string;
  size: number;
  description: string | undefined;
}

/** The files that a message has after a request. `old` is undefined for a new message. */
export function mergeAttachments(
  world: World,
  messageId: string,
  old: readonly Attachment[] | undefined,
  { body, uploads, at }: { body: MessageBody; uploads: readonly Upload[]; at: Path },
): Attachment[] {
  const store = (upload: Upload, entry?: { filename?: string | null; description?: string | null }): Attachment => {
    const id = world.nextId();
    const name = (entry?.filename ?? upload.name).replace(/[^\w.-]/g, "_");
    const contentType = contentTypeOf(name);
    const url = `http://${world.host}/attachments/${messageId}/${id}/${name}`;
    const bytes = world.options.keepFiles ? upload.bytes : NO_BYTES;
    return {
      id,
      name,
      contentType,
      url,
      bytes,
      size: upload.bytes.length,
      description: entry?.description ?? undefined,
    };
  };
  const listed = body.attachments?.map((entry, index) => {
    const upload = uploads.find(({ slot }) => slot === String(entry.id));
    if (upload) return store(upload, entry);
    const kept = old?.find(({ id }) => id === entry.id);
    return kept ?? invalid([...at, "attachments", index], "ATTACHMENT_NOT_FOUND", "Attachment data not found");
  });
  const unlisted = uploads.filter(({ slot }) => !body.attachments?.some(({ id }) => String(id) === slot));
  const merged = old && listed ? listed : [...(old ?? listed ?? []), ...unlisted.map((upload) => store(upload))];
  return merged.length > MAX_FILES ? refuse("tooManyFiles") : merged;
}

export function attachmentJson({ id, name, size, url, contentType, description }: Attachment): APIAttachment {
  return { id, filename: name, size, url, proxy_url: url, content_type: contentType, description };
}

export function restoredAttachments({ message, files }: SavedMessage): Attachment[] {
  return message.attachments.map(({ id, filename: name, size, url, description }, index) => {
    return {
      id,
      name,
      size,
      url,
      description,
      contentType: contentTypeOf(name),
      bytes: files[index] ?? NO_BYTES,
    };
  });
}

/** Copies components or embeds as Discord returns them: without nulls, and with `attachment://` made a served URL. */
export function withServedUrls(value: unknown, files: readonly Attachment[], path: PropertyKey[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  const copy = (Array.isArray(value) ? [] : {}) as Record<string, unknown>;
  const holder = path.at(-1);
  for (const [key, child] of Object.entries(value)) {
    if (child === null || child === undefined) continue;
    path.push(key);
    if ((key === "url" || key === "icon_url") && child.startsWith("attachment://")) {
      const { id, url, contentType } = referredFile(child, files, holder !== "file", path);
      copy[key] = url;
      if (holder === "media" || holder === "file") {
        Object.assign(copy, { proxy_url: url, content_type: contentType, attachment_id: id });
      }
    } else copy[key] ??= withServedUrls(child, files, path);
    path.pop();
  }
  return copy;
}

function referredFile(reference: string, files: readonly Attachment[], asPicture: boolean, path: Path): Attachment {
  const file = files.findLast(({ name }) => reference === `attachment://${name}`);
  if (!file) invalid(path, "UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND", `${reference} is not attached.`);
  if (asPicture && !file.contentType.startsWith("image/")) {
    invalid(path, "UNFURLED_MEDIA_ITEM_INVALID_TYPE", "A picture must be a jpg, jpeg, png, webp or gif.");
  }
  return file;
}
