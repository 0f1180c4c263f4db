import type * as api from "./api.ts";

export * from "./api.ts";

export type StandIn = api.StandIn;

/** A strict local Discord, on 127.0.0.1 and a free port. The whole API is described in `api.ts`. */
export const StandIn = {
  start(_options: api.StandInOptions = {}): Promise<StandIn> {
    return Promise.reject(new Error("The stand-in's server is not written yet."));
  },
};
