import type { Localized } from "../../../language.ts";
import { en, type PartyTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS: Localized<PartyTexts> = { en, es, pt };
