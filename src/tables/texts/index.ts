import { type Between, catalogue, type Texts } from "../../texts/catalogue.ts";

export const TABLE_TEXTS = catalogue("tables");

export type TableTexts = Texts<"tables">;
export type ButtonLabel = Between<Parameters<TableTexts>[0], "button-">;
