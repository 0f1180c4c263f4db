import { Chance, remembered } from "../../../kit/rules.ts";
import { catalogue, ENGLISH, LANGUAGES, type Language, localeOf } from "../../../kit/texts.ts";
import type { Puzzle, Riddle } from "../types.ts";
import { WORD } from "./challenges.ts";

const TEXTS = catalogue("party-words");

export const wordList: (language: Language) => string[] = remembered((language) =>
  TEXTS.in(language)("words")
    .toLocaleUpperCase(localeOf(language))
    .split(/\s+/)
    .map((word) => word.replaceAll("_", " ")),
);

/** How many letters a puzzle's pairs are drawn from. */
const DRAWN = 4;

/** Those that occur once each. The first stays if it can be spared, which keeps the word within reach in a few seconds. */
const movableLetters = (word: string): string[] =>
  [...word]
    .slice(word.length > DRAWN ? 1 : 0)
    .filter((letter) => letter !== " " && word.indexOf(letter) === word.lastIndexOf(letter));

/** English stands in for a word that a translation lacks, or that would make no puzzle. */
export function wordAt(position: number, language: Language): string {
  const word = wordList(language)[position] ?? "";
  return movableLetters(word).length >= DRAWN ? word : (wordList(ENGLISH)[position] as string);
}

export const swapLetters = (word: string, [a, b]: string): string =>
  [...word].map((letter) => (letter === a ? b : letter === b ? a : letter)).join("");

/** The pairs are drawn from four letters, and any of them is as likely to be the one that puts the word right. */
export function puzzleOf(riddle: Riddle, language: Language): Puzzle {
  const word = wordAt(riddle.word, language);
  const chance = new Chance(riddle.seed);
  const four = chance.shuffle(movableLetters(word)).slice(0, DRAWN).sort();
  const pairs = chance
    .shuffle(four.flatMap((a, index) => four.slice(index + 1).map((b) => a + b)))
    .slice(0, WORD.pairs);
  return { letters: swapLetters(word, pairs[riddle.answer] as string), pairs };
}

const spelled = new WeakMap<Riddle, Record<Language, Puzzle>>();

/** A view has these in place of the riddle, which holds the answer. */
export function puzzlesOf(riddle: Riddle): Record<Language, Puzzle> {
  const puzzles =
    spelled.get(riddle) ?? Object.fromEntries(LANGUAGES.map((language) => [language, puzzleOf(riddle, language)]));
  spelled.set(riddle, puzzles);
  return puzzles;
}

/** The pair that makes a word of the list, as someone who knows the words would find it. */
export const solve = ({ letters, pairs }: Puzzle, language: Language = ENGLISH): number =>
  pairs.findIndex((pair) => wordList(language).includes(swapLetters(letters, pair)));
