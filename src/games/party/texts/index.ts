import { indexed } from "../../../texts/unconverted.ts";
import { en, type PartyTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const TEXTS = indexed<PartyTexts>({ en, es, pt });
