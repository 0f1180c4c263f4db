import { cubirds, type State } from "../../../../src/games/cubirds/rules/index.ts";
import { load, save } from "../../../../src/games/cubirds/rules/position.ts";
import { CARDS, LETTERS } from "../../../../src/games/cubirds/species.ts";
import type { Decision, Event, RuleSet } from "../../../../src/games/cubirds/types.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import type { Seat } from "../../../../src/kit/rules.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";

const CLAUSES = "fences hands seen collections deck discards rest turn decision round rules reshuffle".split(" ");
const PACK = [...LETTERS].map((letter, kind) => letter.repeat(CARDS[kind])).join("");

function expand(text: string): string {
  if (!/^(-|(\d*[fotdpmwr])+)$/.test(text)) throw new Error(`"${text}" is not a list of cards`);
  return text.replace("-", "").replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(Number(count)));
}

function without(cards: string, taken: string): string {
  return [...taken].reduce((left, card) => {
    if (!left.includes(card)) throw new Error(`There are too many cards of "${card}"`);
    return left.replace(card, "");
  }, cards);
}

/**
 * A position from clauses, all optional: `position("fences fop; hands 2p3r ow; collections 3f2o; deck ppd")`.
 * Cards are the species' initials (f o t d p m w r), with an optional count before each; `-` is no cards.
 *
 * - `fences`: left to right; those left out are `wr`.
 * - `hands`, `seen` (the public part of each hand), `collections`: one list for each seat. There are at least two
 *   seats; hands left out are `mw`.
 * - `deck`: its top, first card first. `discards`: unseen discards.
 * - `rest deck` (the default) or `rest discards`: where the remaining cards go.
 * - `turn 1`, `decision draw`, `round 2`, `rules simplified`, `reshuffle off` (by default on for standard rules only).
 */
export function position(text: string): State {
  const clauses = new Map<string, string[]>();
  for (const clause of text.split(";").filter((part) => part.trim() !== "")) {
    const [name, ...values] = clause.trim().split(/\s+/);
    if (!CLAUSES.includes(name)) throw new Error(`Unknown clause "${name}"`);
    clauses.set(name, values);
  }
  const word = (name: string, usual: string) => clauses.get(name)?.[0] ?? usual;
  const lists = (name: string, length: number, usual: string) =>
    Array.from({ length }, (_, index) => expand(clauses.get(name)?.[index] ?? usual));

  const seats = Math.max(2, clauses.get("hands")?.length ?? 0, clauses.get("collections")?.length ?? 0);
  const rules = word("rules", "standard") as RuleSet;
  const fences = lists("fences", 4, "wr");
  const hands = lists("hands", seats, "mw");
  const collections = lists("collections", seats, "-");
  const piles = { deck: expand(word("deck", "-")), discards: expand(word("discards", "-")) };
  const chance = new Chance(namedSeed(text));
  const rest = without(PACK, [...fences, ...hands, ...collections, piles.deck, piles.discards].join(""));
  piles[word("rest", "deck") as keyof typeof piles] += chance.shuffle([...rest]).join("");
  const state = save(
    load({
      options: { rules, reshuffle: word("reshuffle", rules === "standard" ? "on" : "off") === "on" },
      fences,
      hands,
      seenInHands: lists("seen", seats, "-"),
      collections,
      ...piles,
      seenInDiscards: "",
      turn: Number(word("turn", "0")),
      decision: word("decision", "lay") as Decision,
      round: Number(word("round", "1")),
      turnsPlayed: 0,
      ending: null,
      seed: chance.save(),
    }),
  );
  if (state.fences.join() !== fences.join()) throw new Error("A species must be one block on a fence");
  return state;
}

/** Plays moves such as "p1L D +r P", each by the seat in turn, and gives the last state and all events. */
export function played(start: State | string, moves: string): { state: State; events: Event[] } {
  let state = typeof start === "string" ? position(start) : start;
  const events: Event[] = [];
  for (const text of moves.split(" ")) {
    const move = cubirds.parseMove(text);
    const applied = move && cubirds.apply(state, state.turn, move);
    if (!applied?.ok) throw new Error(`Cannot play "${text}": ${JSON.stringify(applied)}`);
    state = applied.state;
    events.push(...applied.events);
  }
  return { state, events };
}

/** Deals again all that a seat, or with null the public, cannot see. Later reshuffles change too. */
export function redealHidden(state: State, seat: Seat | null, chance: Chance): State {
  const known = state.hands.map((hand, holder) => (holder === seat ? hand : state.seenInHands[holder]));
  const all = [...state.hands, state.deck, state.discards].join("");
  const hidden = chance.shuffle([...without(all, known.join("") + state.seenInDiscards)]);
  const topUp = (cards: string, size: number) => cards + hidden.splice(0, size - cards.length).join("");
  return save(
    load({
      ...state,
      hands: state.hands.map((hand, holder) => topUp(known[holder], hand.length)),
      discards: topUp(state.seenInDiscards, state.discards.length),
      deck: topUp("", state.deck.length),
      seed: namedSeed(chance.fraction()),
    }),
  );
}
