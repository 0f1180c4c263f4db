// Takes the place of files.ts in a web page (see "browser" in package.json). The server's side is web/texts.ts.
const fetched = async (path: string): Promise<Record<string, string>> => (await fetch(path)).json();

/** By LANGUAGE/NAME: at first the page's English catalogue, and what each language says of itself. */
const files = await fetched("texts");
const loaded = new Set(["en"]);

export const FOLDERS: readonly string[] = Object.keys(files).flatMap((file) => /^.+(?=\/language$)/.exec(file) ?? []);

export const readCatalogue = (language: string, name: string): string => files[`${language}/${name}`] ?? "";

/** Must finish before the language is first used. If it fails, the page reads as English. */
export async function loadLanguage(language: string): Promise<void> {
  if (loaded.has(language)) return;
  Object.assign(files, await fetched(`texts/${language}`).catch(() => ({})));
  loaded.add(language);
}
