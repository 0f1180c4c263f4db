import type { Localized } from "../../../texts/unconverted.ts";
import { Chance } from "../../chance.ts";
import { WORD_LISTS } from "../texts/word-lists.ts";
import type { MinigameKind, WordPuzzle } from "../types.ts";
import { type Challenge, type Riddle, upTo } from "./state.ts";

export const MISSILE = { lanes: 4, count: 30, right: 10 } as const;
export const WORD = { pairs: 4, count: 10, right: 15, wrong: -10 } as const;
/** Four buttons fit across a phone, and six such rows leave room in a message's 40 components. */
export const MINES = { columns: 4, cells: 24, count: 7, right: 10, wrong: -15, preview: 4000, time: 20_000 } as const;

/** In milliseconds from the previous click, so it includes the time that the next screen takes to arrive. */
export const timeAllowed = (kind: "missile" | "word", item: number): number =>
  Math.round(kind === "missile" ? 3400 * 0.92 ** item : 9000 * 0.87 ** item);

/** Never the same lane twice running: the screen would seem not to have changed. */
function missileLanes(chance: Chance): number[] {
  let lane = chance.below(MISSILE.lanes);
  return upTo(MISSILE.count).map(() => {
    lane = (lane + 1 + chance.below(MISSILE.lanes - 1)) % MISSILE.lanes;
    return lane;
  });
}

/** In the lists' order, which is by length. */
function riddles(chance: Chance): Riddle[] {
  const words = chance.shuffle(upTo(WORD_LISTS.en.length)).slice(0, WORD.count);
  return words
    .sort((a, b) => a - b)
    .map((word) => ({
      word,
      answer: chance.below(WORD.pairs),
      seed: upTo(4).map(() => 1 + chance.below(2 ** 31 - 1)),
    }));
}

export function newChallenge(kind: MinigameKind, chance: Chance): Challenge {
  if (kind === "missile") return { kind, lanes: missileLanes(chance) };
  if (kind === "word") return { kind, riddles: riddles(chance) };
  return { kind, mines: chance.shuffle(upTo(MINES.cells)).slice(0, MINES.count) };
}

export const swapLetters = (word: string, [a, b]: string): string =>
  [...word].map((letter) => (letter === a ? b : letter === b ? a : letter)).join("");

/**
 * The pairs are drawn from four letters that occur once each, and any of them is as likely to be the right one. The
 * first letter stays, which keeps the word within reach in a few seconds.
 */
function puzzleOf(word: string, { answer, seed }: Riddle): WordPuzzle {
  const chance = new Chance(seed);
  const single = [...word.slice(1)].filter((letter) => word.indexOf(letter) === word.lastIndexOf(letter));
  const four = chance.shuffle(single).slice(0, 4).sort();
  const pairs = chance
    .shuffle(four.flatMap((a, index) => four.slice(index + 1).map((b) => a + b)))
    .slice(0, WORD.pairs);
  return { letters: swapLetters(word, pairs[answer] as string), pairs };
}

export function solutionsOf({ word }: Riddle): Localized<string> {
  const { en, es, pt } = WORD_LISTS;
  return { en: en[word] as string, es: es[word] as string, pt: pt[word] as string };
}

export function puzzlesOf(riddle: Riddle): Localized<WordPuzzle> {
  const { en, es, pt } = solutionsOf(riddle);
  return { en: puzzleOf(en, riddle), es: puzzleOf(es, riddle), pt: puzzleOf(pt, riddle) };
}
