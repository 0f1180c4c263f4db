// In a web page, page-files.ts takes the place of this module.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const LOCALES_FOLDER: string = join(dirname(createRequire(import.meta.url).resolve("#package")), "locales");

export const FOLDERS: readonly string[] = readdirSync(LOCALES_FOLDER)
  .filter((language) => existsSync(join(LOCALES_FOLDER, language, "language.ftl")))
  .sort();

/** Empty if nobody has translated the file yet. */
export function readCatalogue(language: string, name: string, folder = LOCALES_FOLDER): string {
  const file = join(folder, language, `${name}.ftl`);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}
