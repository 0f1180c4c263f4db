import type { Localized } from "../../language.ts";
import { en, type PlayerTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const PLAYER_TEXTS: Localized<PlayerTexts> = { en, es, pt };
