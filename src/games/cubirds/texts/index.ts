import { indexed } from "../../../texts/unconverted.ts";
import { type CuBirdsTexts, en } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS = indexed<CuBirdsTexts>({ en, es, pt });
