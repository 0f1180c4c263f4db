import { cubirds } from "./cubirds.ts";
import { help } from "./help.ts";

/** `/help` lists the games in this order. */
export const COMMANDS = [cubirds, help];
