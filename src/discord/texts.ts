import { catalogue } from "../texts/catalogue.ts";

export const DISCORD_TEXTS = catalogue("errors");
