import type { Localized } from "../../../language.ts";
import { en, type NtrisTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS: Localized<NtrisTexts> = { en, es, pt };
