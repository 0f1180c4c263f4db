import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../support/world.ts";
import { DESKTOP, launchBrowser, PHONE, startRoost, Tab } from "./driver.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function openArcade(size: string, { screen = DESKTOP, as = "" } = {}) {
  const folder = temporaryFolder();
  const running = { roost: await startRoost({ folder }) };
  onTestFinished(() => running.roost.stop());
  const chat = await Tab.open(browser, running.roost.url, { as });
  await chat.send(`/ntris new size:${size} tempo:arcade`);
  const link = (await chat.privateMessages.getByRole("link").getAttribute("href")) as string;
  const open = async () => {
    const page = await browser.newPage(screen);
    const problems: string[] = [];
    page.on("pageerror", ({ message }) => problems.push(message));
    page.on("console", (line) => /Content.Security|404/.test(line.text()) && problems.push(line.text()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(link);
    await showing(page, "paused");
    return page;
  };
  onTestFinished(() => chat.page.close());
  return { chat, link, open, running, folder };
}

const showing = (page: Page, status: string) => page.locator(`.curtain[data-status=${status}]`).waitFor();
const scoreOn = async (page: Page) => Number((await page.locator(".side .score dd").innerText()).replace(/\D/g, ""));

test("a whole game by keyboard ends with the same score in the page and in Discord, and can be played again", async () => {
  const { chat, link, open } = await openArcade("7");
  const page = await open();
  const leaks: string[] = [];
  page.on("request", (request) => {
    if (request.url().includes(link.slice(-43)) || request.headers().referer) leaks.push(request.url());
  });
  await page.getByRole("button", { name: "Play", exact: true }).press("Enter");
  while (!(await page.getByText("Game over").isVisible())) {
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "KeyD"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "Drop" }).dispatchEvent("click");
  }
  await showing(page, "ended");
  const score = await scoreOn(page);
  expect(score).toBeGreaterThan(100);
  await chat.privateMessages.getByText(`Score ${score.toLocaleString("en")}`).waitFor();
  await page.getByRole("button", { name: "Play again" }).click();
  await page.locator(".curtain").waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  await page.keyboard.press("KeyP");
  await chat.send("/ntris resume");
  await page.reload();
  await page.getByRole("button", { name: "Resume" }).waitFor();
  expect([page.url() === link, leaks]).toEqual([false, []]);
});

test("a held key repeats up to the wall, and closing the tab keeps the game", async () => {
  const { chat, open } = await openArcade("1");
  const page = await open();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const uploads: string[] = [];
  page.on("request", (request) => uploads.push(request.postData() ?? ""));
  await page.keyboard.down("ArrowRight");
  await expect.poll(() => uploads.join().split("right").length - 1).toBeGreaterThanOrEqual(5);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Space");
  await page.goto("about:blank");
  await chat.privateMessages.getByAltText(/: [\d, ]+, [1-9]\. /).waitFor();
  expect(await scoreOn(await open())).toBeGreaterThanOrEqual(190);
});

test("on a phone it fits the screen, speaks the player's language, plays by touch and outlasts a restart", async () => {
  const { open, running, folder } = await openArcade("mixed", { screen: PHONE, as: "Paloma" });
  const page = await open();
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([360, 740]);
  const port = Number(new URL(running.roost.url).port);
  await running.roost.stop();
  await page.getByRole("button", { name: "Jugar" }).tap();
  for (const name of ["Girar", "Izquierda", "Soltar", "Pausa"]) await page.getByRole("button", { name }).tap();
  await page.getByText("Reconectando").waitFor();
  const score = await scoreOn(page);
  running.roost = await startRoost({ folder, port });
  await page.getByText("Tamaños mezclados").waitFor({ timeout: 60_000 });
  expect([score > 100, await scoreOn(await open())]).toEqual([true, score]);
});

test("a link that is not valid says how to get one", async () => {
  const { link, open } = await openArcade("4");
  const page = await open();
  await page.goto(link.slice(0, -5));
  await showing(page, "expired");
  expect(await page.locator(".curtain").innerText()).toContain("/ntris resume");
});
