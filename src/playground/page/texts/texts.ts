import type { Locale } from "../../limits.ts";
import { en, type Texts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS: Record<Locale, Texts> = { "en-US": en, "es-ES": es, "pt-BR": pt };

export const LANGUAGE_NAMES: Record<Locale, string> = { "en-US": "English", "es-ES": "Español", "pt-BR": "Português" };
