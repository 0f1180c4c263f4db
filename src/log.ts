import type { Writable } from "node:stream";
import { type DestinationStream, type LevelWithSilent, type Logger, pino } from "pino";
import { SetupError } from "./setup-error.ts";

export type Log = Logger;

const MOST_WAITING_BYTES = 2 ** 20;

/** Discord's errors carry the request, whose address holds a token and whose body may hold a hand. */
function describeError(error: unknown): object {
  if (error instanceof SetupError) return { message: error.message };
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: "code" in error ? error.code : undefined, stack: error.stack };
}

/** Drops the lines that a stream cannot take. Pino's own destination retries for ever, and holds up the process. */
export function lossy(stream: Writable): DestinationStream {
  stream.on("error", () => {});
  return { write: (line) => void (stream.writableLength < MOST_WAITING_BYTES && stream.write(line)) };
}

export const createLog = (level: LevelWithSilent, destination = lossy(process.stdout)): Log =>
  pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
