import { expect } from "vitest";

export const textOf = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join("\n"));
export const countOf = (locator) => expect.poll(() => locator.count());
