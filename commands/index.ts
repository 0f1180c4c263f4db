import { cubirds } from "./cubirds.ts";
import { help } from "./help.ts";
import { ntris } from "./ntris.ts";
import { ranking } from "./ranking.ts";

/** `/help` lists the games in this order. */
export const COMMANDS = [cubirds, ntris, ranking, help];
