import { type Between, catalogue, type Texts } from "../../texts/catalogue.ts";

export const PLAYER_TEXTS = catalogue("records");

export type PlayerTexts = Texts<"records">;
export type ButtonLabel = Between<Parameters<PlayerTexts>[0], "button-">;
