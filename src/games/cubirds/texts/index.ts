import type { Localized } from "../../../language.ts";
import { type CuBirdsTexts, en } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS: Localized<CuBirdsTexts> = { en, es, pt };
