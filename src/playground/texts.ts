import { catalogue, languageOf, type Texts } from "../texts/catalogue.ts";

const TEXTS = catalogue("playground");

export const textsFor = (locale: string): Texts<"playground"> => TEXTS.in(languageOf(locale));

/** For the server to send, since a page has only its own language and accepts these words in any. */
export const truths = (): Record<"yes" | "no", string[]> => ({ yes: TEXTS.all("yes"), no: TEXTS.all("no") });
