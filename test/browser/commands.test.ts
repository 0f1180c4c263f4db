import { expect, test } from "vitest";
import { PHONE } from "./driver.ts";
import { countOf, textOf } from "./expectations.ts";
import { useShowcase } from "./showcase.ts";

const showcase = useShowcase();

test("the welcome offers only registered commands, and runs one in a tap", async () => {
  const tab = await showcase.open();
  await textOf(tab.page.locator(".ideas code")).toBe("/help\n/chess new");
  await tab.page.getByRole("button", { name: "Chess /chess new" }).click();
  await textOf(tab.messages).toContain("Chess it is");
});

test("a command is put together with the keyboard alone", async () => {
  const tab = await showcase.open();
  const { keyboard } = tab.page;
  await tab.box.pressSequentially("/ord");
  await keyboard.press("Enter");
  await textOf(tab.suggestions).toBe("Parrot\nPelican\nOwl");
  await keyboard.type("p");
  await textOf(tab.suggestions).toBe("Parrot\nPelican");
  for (const key of ["ArrowDown", "ArrowDown", "Enter", "s", "Tab", "v", "Enter"]) await keyboard.press(key);
  expect(await tab.box.inputValue()).toBe("/order bird:Pelican size:Very large ");
  await keyboard.press("Enter");
  await textOf(tab.messages).toContain('{"bird":"bird-1","size":"xl"}');
  expect(await tab.box.inputValue()).toBe("");
});

test("a command is put together by touch alone, in the person's language", async () => {
  const tab = await showcase.open({ as: "Paloma", screen: PHONE });
  await tab.page.getByRole("button", { name: "Comandos" }).tap();
  for (const name of ["Pide alpiste", "Owl", "tamaño", "Muy grande", "Who gets it", "@Mainá"]) {
    await tab.suggestions.filter({ hasText: name }).tap();
  }
  await tab.page.getByRole("button", { name: "Enviar" }).tap();
  await textOf(tab.messages).toContain(`{"bird":"bird-2","size":"xl","for":"${showcase.idOf("Mainá")}"}`);
  await textOf(tab.messages).toContain("Paloma ha usado /pedir");
});

test("a pasted line is sent by Enter, and a wrong one is explained and kept", async () => {
  const tab = await showcase.open();
  await tab.box.fill("/order bird:big owl bags:9");
  await tab.box.press("Enter");
  await textOf(tab.page.getByRole("alert")).toBe("“bags” must be at most 5.");
  expect(await tab.box.inputValue()).toBe("/order bird:big owl bags:9");

  await tab.box.fill("/order bird:big owl bags:2 size:SMALL");
  await countOf(tab.page.getByRole("alert")).toBe(0);
  await tab.box.press("Enter");
  await textOf(tab.messages).toContain('{"bird":"big owl","bags":2,"size":"s"}');
});

test("commands for admins are offered to admins only", async () => {
  const tab = await showcase.open();
  await tab.box.fill("/purg");
  await textOf(tab.suggestions).toContain("/purge");
  await tab.become("Jay");
  await countOf(tab.suggestions).toBe(0);
  await tab.box.fill("/purge");
  await tab.box.press("Enter");
  await textOf(tab.page.getByRole("alert")).toContain("Only admins can use /purge");
});
