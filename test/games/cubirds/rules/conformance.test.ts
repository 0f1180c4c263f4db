import { cubirds } from "../../../../src/games/cubirds/rules/index.ts";
import { conformance } from "../../conformance.ts";
import { redealHidden } from "./position.ts";
import { ALL_OPTIONS, allCards } from "./tables.ts";

conformance({
  game: cubirds,
  options: ALL_OPTIONS,
  pieces: allCards,
  redeal: redealHidden,
  games: 2,
});
