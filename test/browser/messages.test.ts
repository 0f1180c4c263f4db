import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { PHONE } from "./driver.ts";
import { countOf, textOf } from "./expectations.ts";
import { useShowcase } from "./showcase.ts";

const showcase = useShowcase();

test("markdown is drawn as Discord draws it, and only web addresses become links", async () => {
  const tab = await showcase.open();
  await tab.send("/show text");
  await textOf(tab.messages.locator(".used")).toContain("Ava used /show text");
  const body = tab.messages.locator(".markdown");
  const drawn = {
    h3: "Big",
    strong: "bold",
    em: "slanted",
    s: "gone",
    code: "code",
    "ul ul li": "inner",
    "ol[start='3'] li": "third",
    blockquote: "quoted",
    pre: "let x",
    small: "small print",
    "span.mention": "@Ava",
    a: "safe",
  };
  for (const [selector, text] of Object.entries(drawn)) {
    expect((await body.locator(selector).innerText()).trim(), selector).toBe(text);
  }
  expect(await body.innerText()).toMatch(/\*plain\*.*mail <b>tag<\/b>/s);
  await expect.poll(() => body.getByAltText(":seed:").evaluate((image) => image.naturalWidth)).toBe(128);

  expect(await body.innerText()).not.toContain("hidden");
  await body.getByRole("button", { name: "Reveal spoiler" }).click();
  await textOf(body).toContain("hidden");

  const before = await body.locator("time").innerText();
  expect(before).toMatch(/ago$/);
  await textOf(body.locator("time")).not.toBe(before);

  await body.getByRole("button", { name: "/show picture" }).click();
  expect(await tab.box.inputValue()).toBe("/show picture ");
});

test("selects, links and files work on a phone, and nothing is wider than the screen", async () => {
  const tab = await showcase.open({ screen: PHONE });
  await tab.send("/show controls");
  expect(await tab.page.getByRole("button", { name: "Off" }).isDisabled()).toBe(true);
  expect(await tab.page.getByRole("link", { name: "Site" }).getAttribute("href")).toBe("https://example.com/");
  expect(await tab.page.locator(".timeline").evaluate((list) => list.scrollWidth)).toBe(360);

  await tab.page.getByRole("button", { name: "Pick two seeds" }).tap();
  await tab.dialog.getByRole("option", { name: "Millet" }).tap();
  expect(await tab.dialog.getByRole("button", { name: "Done" }).isDisabled()).toBe(true);
  await tab.dialog.getByRole("option", { name: "Flax" }).tap();
  await tab.dialog.getByRole("button", { name: "Done" }).tap();
  await textOf(tab.messages.last()).toContain('["millet","flax"]');

  await tab.page.getByRole("button", { name: "Pick a friend" }).tap();
  await tab.dialog.getByRole("option", { name: "Wren" }).tap();
  await textOf(tab.messages.last()).toContain(showcase.idOf("Wren"));

  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.page.getByRole("link", { name: "notes.txt" }).tap(),
  ]);
  expect(download.suggestedFilename()).toBe("notes.txt");
  expect(await readFile(await download.path(), "utf8")).toBe("seed list");
});

test("a form checks its fields before the bot gets them", async () => {
  const tab = await showcase.open();
  await tab.send("/show controls");
  await tab.press(/Form/);
  const submit = tab.dialog.getByRole("button", { name: "Submit" });
  await submit.click();
  await textOf(tab.dialog.getByRole("alert")).toBe("This field is required.\nThis field is required.");

  await tab.dialog.getByLabel("Nickname").fill("Al");
  await tab.dialog.getByLabel("Food").click();
  await tab.page.keyboard.press("Escape");
  await tab.dialog.getByLabel("Food").click();
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.keyboard.press("Enter");
  await textOf(tab.dialog.getByRole("alert")).toBe("Use 3 to 8 characters.");

  await tab.dialog.getByLabel("Nickname").fill("Alba");
  await submit.click();
  await textOf(tab.messages.last()).toContain('["Alba","Once",["berries"]]');
  await countOf(tab.dialog).toBe(0);
});

test("a private message is shown to its person alone, until it is dismissed", async () => {
  const tab = await showcase.open();
  await tab.send("/show secret");
  await textOf(tab.messages).toMatch(/The owl is in the barn.*Only you can see this · Dismiss/s);
  await tab.become("Jay");
  expect(await tab.page.content()).not.toContain("barn");
  await tab.become("Ava");
  await tab.press("Dismiss");
  await countOf(tab.messages).toBe(0);
});

test("the page shows the bot thinking, and says when it does not answer", async () => {
  const tab = await showcase.open();
  await tab.send("/show slow");
  await textOf(tab.messages).toContain("is thinking…");
  await showcase.bot.finishThinking();
  await textOf(tab.messages.locator(".content")).toBe("Thought about it");

  await tab.send("/show controls");
  await tab.press("Ignored");
  await tab.send("/show nothing");
  await textOf(tab.page.getByRole("alert")).toBe("This interaction failed\nThe application did not respond");
  expect(await tab.box.inputValue()).toBe("/show nothing");
});

test("a slow picture replaces the old one with no blank frame and no jump, and can be enlarged", async () => {
  const tab = await showcase.open({ screen: PHONE });
  await tab.send("/show picture");
  await tab.page.getByAltText("Board 1").waitFor();
  await tab.page.route("**/media/**", (route) => setTimeout(() => route.continue(), 200));
  const frames = await tab.page.evaluateHandle(() => {
    const seen = new Set();
    const look = () => {
      const image = document.querySelector(".picture img");
      seen.add(`${image.naturalWidth} wide at ${image.getBoundingClientRect().top}`);
      requestAnimationFrame(look);
    };
    look();
    return seen;
  });
  await tab.press("Redraw");
  await tab.page.getByAltText("Board 2").waitFor();
  await tab.press("Redraw");
  await tab.page.getByAltText("Board 3").tap();
  await textOf(tab.dialog.locator("figcaption")).toBe("Board 3");
  expect(await frames.evaluate((seen) => [...seen])).toEqual([expect.stringMatching(/^900 wide/)]);
});

test("a reader who has scrolled up stays in place until they act", async () => {
  const reader = await showcase.open({ screen: PHONE });
  const other = await showcase.open({ as: "Jay" });
  for (let count = 0; count < 3; count++) await reader.send("/show controls");
  await countOf(reader.messages).toBe(3);
  const first = reader.messages.first();
  await first.evaluate((message) => message.scrollIntoView({ block: "center" }));
  const { y } = await first.boundingBox();
  await other.send("/show picture");
  await countOf(reader.messages).toBe(4);
  expect(Math.abs((await first.boundingBox()).y - y)).toBeLessThan(2);

  await reader.press(first.getByRole("button", { name: "Ping Jay" }));
  await countOf(reader.messages).toBe(5);
  expect((await reader.messages.last().boundingBox()).y).toBeLessThan(PHONE.viewport.height);
});

test("people delete their own messages, and admins delete anyone's", async () => {
  const tab = await showcase.open({ as: "Jay" });
  await tab.send("/chess new");
  await tab.send("hello <img src=x>");
  await textOf(tab.messages.last().locator(".content")).toBe("hello <img src=x>");
  const bins = tab.page.getByRole("button", { name: "Delete message" });
  expect(await bins.count()).toBe(1);
  await tab.become("Ava");
  await bins.first().click();
  await tab.dialog.getByRole("button", { name: "Delete", exact: true }).click();
  await textOf(tab.messages.locator(".content")).toBe("hello <img src=x>");
});
