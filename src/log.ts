import { type DestinationStream, type LevelWithSilent, type Logger, pino } from "pino";

export type Log = Logger;

/** Discord's errors carry the request, whose address holds a token and whose body may hold a hand. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: "code" in error ? error.code : undefined, stack: error.stack };
}

export const createLog = (level: LevelWithSilent, destination?: DestinationStream): Log =>
  pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
