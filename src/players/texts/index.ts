import { indexed } from "../../texts/unconverted.ts";
import { en, type PlayerTexts } from "./en.ts";
import { es } from "./es.ts";
import { pt } from "./pt.ts";

export const PLAYER_TEXTS = indexed<PlayerTexts>({ en, es, pt });
