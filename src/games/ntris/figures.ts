import { MINUTE, SECOND } from "../../kit/rules.ts";
import { type Language, numberIn } from "../../kit/texts.ts";

export const formatScore = (score: number, language: Language): string => numberIn(language, score);

/** "3:07". */
export const clockFace = (ms: number): string =>
  `${Math.floor(ms / MINUTE)}:${String(Math.floor((ms % MINUTE) / SECOND)).padStart(2, "0")}`;
