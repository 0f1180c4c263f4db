import { cubirds } from "../../../../src/games/cubirds/rules/index.ts";
import { conformance } from "../../conformance.ts";
import { redealHidden } from "./position.ts";
import { ALL_OPTIONS } from "./tables.ts";

conformance({
  game: cubirds,
  options: ALL_OPTIONS,
  pieces: ({ fences, hands, collections, deck, discards }) =>
    [...[...fences, ...hands, ...collections, deck, discards].join("")].sort().join(""),
  redeal: redealHidden,
  games: 2,
});
