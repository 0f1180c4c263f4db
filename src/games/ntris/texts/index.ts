import { indexed } from "../../../texts/unconverted.ts";
import { en, type NtrisTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS = indexed<NtrisTexts>({ en, es, pt });
