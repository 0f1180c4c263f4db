import type { FastifyInstance } from "fastify";
import { ENGLISH, LANGUAGES } from "../texts/catalogue.ts";
import { readCatalogue } from "../texts/files.ts";

const fileOf = (language: string, name: string): [string, string] => [
  `${language}/${name}`,
  readCatalogue(language, name),
];

/** Serves a page's catalogue to `texts/page-files.ts`. Register it with the page's folder as its prefix. */
export async function pageTexts(app: FastifyInstance, { catalogue }: { catalogue: string }): Promise<void> {
  const serve = (path: string, files: [string, string][]): void => {
    app.get(path, async () => Object.fromEntries(files));
  };
  serve("/texts", [fileOf(ENGLISH, catalogue), ...LANGUAGES.map((language) => fileOf(language, "language"))]);
  for (const language of LANGUAGES) serve(`/texts/${language}`, [fileOf(language, catalogue)]);
}
