import { expect, test } from "vitest";
import { type Attempt, firstMismatch } from "../../bench/soak/journal.ts";

/** "a b? c!" is a move that was made, one that may have been, and one that was refused. */
const attempts = (text: string) =>
  text
    .split(" ")
    .map((word): Attempt => ({ move: word[0], outcome: word[1] === "?" ? "unsure" : word[1] ? "refused" : "made" }));

test.each([
  ["a b c", "abc", null],
  ["a b? c", "ac", null],
  ["a b? c", "abc", null],
  ["a? a b", "ab", null],
  ["a b! c", "ac", null],
  ["a b c", "ac", 1],
  ["a b", "abb", 2],
  ["a b?", "abb", 2],
  ["a b! c", "abc", 2],
  ["a b", "ba", 0],
])("the soak holds the attempts %s against the log %s", (tried, logged, mismatch) => {
  expect(firstMismatch(attempts(tried), [...logged])).toBe(mismatch);
});

test.each([
  ["a *? b", "axyb", 2, null],
  ["a *? b", "ab", 0, null],
  ["a *? b *? c", "axbyc", 2, null],
  ["a *? b", "axyb", 1, 2],
  ["a *? b", "axb", 2, 3],
  ["a b *? c", "axc", 1, 1],
  ["a *? b", "axbb", 1, 3],
])(
  "the attempts %s explain the log %s only if the computer made %i of its moves",
  (tried, logged, covered, mismatch) => {
    expect(firstMismatch(attempts(tried), [...logged], covered)).toBe(mismatch);
  },
);
