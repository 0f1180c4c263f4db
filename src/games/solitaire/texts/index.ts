import type { Localized } from "../../../language.ts";
import { en, type SolitaireTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS: Localized<SolitaireTexts> = { en, es, pt };
