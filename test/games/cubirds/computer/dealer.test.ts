import { expect, test } from "vitest";
import { Dealer } from "../../../../src/games/cubirds/computer/dealer.ts";
import { ruledOut } from "../../../../src/games/cubirds/computer/inference.ts";
import { cubirds } from "../../../../src/games/cubirds/rules/index.ts";
import { save } from "../../../../src/games/cubirds/rules/position.ts";
import { LETTERS } from "../../../../src/games/cubirds/species.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { randomGame } from "../../conformance.ts";
import { played } from "../rules/position.ts";
import { ALL_OPTIONS, allCards } from "../rules/tables.ts";

const chance = () => new Chance(namedSeed("dealer"));
const gameOf = (options) => randomGame({ game: cubirds }, cubirds.setup(options, 3, namedSeed(1)), chance());

test.each(ALL_OPTIONS)("a guessed position has every card and looks the same to its seat, with %j", (options) => {
  const history = [];
  for (const { before, seat, events } of gameOf(options)) {
    const view = cubirds.seatView(before, seat);
    const guess = save(new Dealer(view, history, chance()).deal());
    expect([allCards(guess), cubirds.seatView(guess, seat)]).toEqual([allCards(before), view]);
    history.push(...events);
  }
});

test.each(ALL_OPTIONS)("the real hand is never ruled out, however short the history, with %j", (options) => {
  const history = [];
  for (const { seat, events, after } of gameOf(options)) {
    history.push(...events);
    const hidden = [...after.seenInHands[seat]].reduce((hand, card) => hand.replace(card, ""), after.hands[seat]);
    for (const known of [history, history.slice(-8)]) {
      // Older cards can be fewer things, so each may take any card that fits, oldest first.
      const unmatched = [...hidden];
      for (const impossible of ruledOut(seat, cubirds.publicView(after).players[seat], known).reverse()) {
        const fitting = unmatched.findIndex((card) => !((impossible >> LETTERS.indexOf(card)) & 1));
        if (fitting >= 0) unmatched.splice(fitting, 1);
      }
      expect(unmatched).toEqual([]);
    }
  }
});

test("only the cards drawn since can be of a species that was laid", () => {
  const { state, events } = played("hands 2rfotdp 2mw", "r1R D");
  const robins = (history) => {
    const dealer = new Dealer(cubirds.seatView(state, 1), history, chance());
    return Math.max(...Array.from({ length: 500 }, () => save(dealer.deal()).hands[0].split("r").length - 1));
  };
  expect(robins(events)).toBe(2);
  expect(robins([])).toBeGreaterThan(2);
});
