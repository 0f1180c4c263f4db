import { indexed } from "../../../texts/unconverted.ts";
import { en, type SolitaireTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS = indexed<SolitaireTexts>({ en, es, pt });
