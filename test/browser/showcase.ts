import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { startPlayground } from "../../src/playground/playground.ts";
import { launchBrowser, Tab } from "./driver.ts";
import { startShowcaseBot } from "./showcase-bot.ts";

/** Gives each test of a file a fresh playground with the showcase bot in it, and fails it on any script error. */
export function useShowcase() {
  let browser: Browser;
  let dataFolder: string;
  const tabs: Tab[] = [];

  const showcase = {
    playground: undefined,
    bot: undefined,
    idOf: (name) => showcase.playground.discord.people.find((person) => person.name === name).id,
    async start(port = 0) {
      showcase.playground = await startPlayground({ port, dataFolder });
      showcase.bot = await startShowcaseBot(showcase.playground, showcase.idOf("Jay"));
    },
    async stop() {
      await showcase.bot.stop();
      await showcase.playground.close();
    },
    async open(options = {}) {
      const tab = await Tab.open(browser, showcase.playground.url, options);
      tabs.push(tab);
      return tab;
    },
  };

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    dataFolder = await mkdtemp(join(tmpdir(), "roost-"));
    await showcase.start();
  });
  afterEach(async () => {
    const opened = tabs.splice(0);
    await Promise.all(opened.map((tab) => tab.page.close()));
    await showcase.stop();
    await rm(dataFolder, { recursive: true });
    expect(opened.flatMap((tab) => tab.errors)).toEqual([]);
  });
  return showcase;
}
