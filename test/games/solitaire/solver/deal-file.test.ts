import { expect, test } from "vitest";
import { readDeals } from "../../../../bench/solitaire/deal-file.ts";
import { cardsOf } from "../../../../src/games/solitaire/cards.ts";
import { card } from "../position.ts";

const DEAL = Array.from({ length: 52 }, (_, index) => `${(index >> 2) + 1}${(index % 4) + 1}`.padStart(3, "0")).join(
  "",
);

test("deals are read with or without a header, whatever the line ends", () => {
  const [listed] = readDeals(`\ufeffdraw\tdeal\tanswer\r\n3\t${DEAL}\twinnable\r\n\r\n`);
  expect(listed).toMatchObject({ draw: 3, answer: "winnable" });
  expect(cardsOf(listed.deck).slice(0, 5)).toEqual(["Ac", "Ad", "Ah", "As", "2c"].map(card));
  expect(readDeals(`${DEAL} 1`)).toEqual([{ deck: listed.deck, draw: 1, answer: undefined }]);
});

test.each([
  [`${DEAL}\t2`, "Line 2: the draw is 1 or 3."],
  [`${DEAL.slice(3)}\t1`, "Line 2: a deal is 52 cards"],
  [`012${DEAL.slice(3)}\t1`, "Line 2: the deal holds a card twice."],
])("a bad line is named", (line, message) => {
  expect(() => readDeals(`deal\tdraw\n${line}`)).toThrow(message);
});
