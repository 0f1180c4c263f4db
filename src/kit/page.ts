// For a game's web page, which fetches its texts.

export { loadLanguage } from "../texts/page-files.ts";
