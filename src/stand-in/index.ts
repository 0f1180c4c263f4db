import type * as api from "./api.ts";
import { start } from "./stand-in.ts";

export * from "./api.ts";

export type StandIn = api.StandIn;

/** A strict local Discord, on 127.0.0.1 and a free port. The whole API is described in `api.ts`. */
export const StandIn = { start };
