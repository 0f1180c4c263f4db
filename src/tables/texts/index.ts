import type { Localized } from "../../language.ts";
import { en, type TableTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TABLE_TEXTS: Localized<TableTexts> = { en, es, pt };
