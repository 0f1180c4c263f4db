import { indexed } from "../../texts/unconverted.ts";
import { en, type TableTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TABLE_TEXTS = indexed<TableTexts>({ en, es, pt });
