import { readFileSync } from "node:fs";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/texts/catalogue.ts";
import { pageTexts } from "../../src/web/texts.ts";

test("a page is served the list of languages, its own catalogue and no other file", async () => {
  const app = Fastify().register(pageTexts, { catalogue: "arcade", prefix: "/page" });
  const get = (path: string) => app.inject(`/page/texts${path}`);
  expect(Object.keys((await get("")).json())).toEqual(["en/arcade", ...LANGUAGES.map((each) => `${each}/language`)]);
  expect((await get("/pt")).json()).toEqual({ "pt/arcade": readFileSync("locales/pt/arcade.ftl", "utf8") });
  for (const path of ["/xx", "/..%2Fen", "/en/commands"]) expect((await get(path)).statusCode).toBe(404);
});

test.each(["playground", "games/ntris"])("the built page of %s carries no text", (folder) => {
  expect(readFileSync(`dist/${folder}/page/main.js`, "utf8")).not.toMatch(/Reconnecting|Reconectando/);
});
