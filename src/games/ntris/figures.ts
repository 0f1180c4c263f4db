import type { Language, Localized } from "../../language.ts";
import { MINUTE, SECOND } from "../../time/clock.ts";

const NUMBERS: Localized<Intl.NumberFormat> = {
  en: new Intl.NumberFormat("en"),
  es: new Intl.NumberFormat("es"),
  pt: new Intl.NumberFormat("pt-BR"),
};

export const formatScore = (score: number, language: Language): string => NUMBERS[language].format(score);

/** "3:07". */
export const clockFace = (ms: number): string =>
  `${Math.floor(ms / MINUTE)}:${String(Math.floor((ms % MINUTE) / SECOND)).padStart(2, "0")}`;
