import type { FastifyRequest } from "fastify";
import { refuse } from "../errors.ts";
import { MAX_FILE_BYTES, MAX_FILES } from "../world/attachments.ts";
import type { Upload } from "../world/model.ts";

export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Received {
  body: unknown;
  uploads: Upload[];
}

/** Reads a JSON or multipart request to its end, even one that is too large, so that the client gets the answer. */
export async function receive(request: FastifyRequest): Promise<Received> {
  if (!request.isMultipart()) return { body: parseJson(request.body), uploads: [] };
  const uploads: Upload[] = [];
  let payload: unknown;
  let total = 0;
  for await (const part of request.parts({ limits: { fileSize: MAX_REQUEST_BYTES + 1 } })) {
    if (part.type === "field") {
      if (part.fieldname === "payload_json") payload = part.value;
      continue;
    }
    const bytes = await part.toBuffer();
    total += bytes.length;
    const slot = /^files\[(\d+)]$/.exec(part.fieldname)?.[1] ?? part.fieldname;
    if (total <= MAX_REQUEST_BYTES) uploads.push({ slot, name: part.filename, bytes });
  }
  if (total > MAX_REQUEST_BYTES) refuse("requestTooLarge");
  if (uploads.length > MAX_FILES) refuse("tooManyFiles");
  if (uploads.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) refuse("fileTooLarge");
  return { body: parseJson(payload), uploads };
}

function parseJson(text: unknown): unknown {
  if (typeof text !== "string") return text;
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    return refuse("invalidJson");
  }
}
