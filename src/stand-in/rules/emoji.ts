import { z } from "zod";
import { invalid } from "../errors.ts";
import { parse } from "./fields.ts";

const upload = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/, "Must be 2 to 32 letters, digits or underscores."),
  image: z.string().regex(/^data:image\/\w+;base64,/, "Must be a data URI."),
});

// The bytes decide, since discord.js labels every buffer as a JPEG.
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi/s,
};

export function parseEmoji(value: unknown): { name: string; format: string; bytes: Buffer } {
  const { name, image } = parse(upload, value);
  const bytes = Buffer.from(image.slice(image.indexOf(",") + 1), "base64");
  if (bytes.length > 256 * 1024) invalid(["image"], "BINARY_TYPE_MAX_SIZE", "File cannot be larger than 256.0 kb.");
  const start = bytes.toString("latin1", 0, 12);
  const format = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  return { name, bytes, format: format ?? invalid(["image"], "IMAGE_INVALID", "Invalid image data") };
}
