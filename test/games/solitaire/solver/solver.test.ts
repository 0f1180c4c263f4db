import { describe, expect, test } from "vitest";
import { DECK, rankOf } from "../../../../src/games/solitaire/cards.ts";
import { legalTransfers } from "../../../../src/games/solitaire/rules/building.ts";
import { FRUITLESS_TURNS } from "../../../../src/games/solitaire/rules/finish.ts";
import { COLUMNS, cardsHome, faceDownIn, isWon } from "../../../../src/games/solitaire/rules/layout.ts";
import { firstPlay, playsOf } from "../../../../src/games/solitaire/rules/moves.ts";
import { moveCards, type Position, turnStock } from "../../../../src/games/solitaire/rules/position.ts";
import { newState, shuffledDeck } from "../../../../src/games/solitaire/rules/state.ts";
import { advise } from "../../../../src/games/solitaire/solver/advice.ts";
import { stepsForward } from "../../../../src/games/solitaire/solver/arrangements.ts";
import { playsFor } from "../../../../src/games/solitaire/solver/lines.ts";
import { solveWithin, winnableSeed } from "../../../../src/games/solitaire/solver/solve.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { BLOCKED, card, dealt, making, PLAIN, position, stateAt, wander } from "../position.ts";
import { canReach, endgame } from "./exhaustive.ts";

const verdictOf = (at: Position) => solveWithin(at, 100_000).verdict;

describe.each([1, 3] as const)("drawing %i", (draw) => {
  /** Late positions after some random play, which takes cards back and leaves the waste anywhere in a pass. */
  const latePositions = (count: number) =>
    Array.from({ length: count }, (_, index) => {
      const start = endgame(new Chance(namedSeed(`late ${index}`)), index % 3 === 0 ? 1 : draw);
      return { ...(wander(stateAt(start), index % 12, index).at(-1)?.now as Position), draw };
    });

  test("the solver agrees with a search of every position", () => {
    const pairs = latePositions(90).map((at) => [canReach(at, isWon, 1500), verdictOf(at)]);
    const agreed = (verdict: string) => pairs.filter((pair) => pair[0] !== null && pair[1] === verdict);
    expect(agreed("winnable").map(([truth]) => truth)).not.toContain(false);
    expect(agreed("unwinnable").map(([truth]) => truth)).not.toContain(true);
    expect(agreed("unknown")).toEqual([]);
    expect(Math.min(agreed("winnable").length, agreed("unwinnable").length)).toBeGreaterThan(10);
  });

  test("no move leads from a position that is called lost to one that is won", () => {
    let checked = 0;
    for (let game = 0; game < 25; game++) {
      const states = wander(dealt(`brink ${game}`, { draw }), 120, game).filter((_, index) => index % 10 === 0);
      const lost = states.find(({ now }) => solveWithin(now, 0).verdict === "unwinnable");
      if (!lost) continue;
      const next = [turnStock(lost.now), ...legalTransfers(lost.now).map((move) => moveCards(lost.now, move))];
      const harder = { ...lost.now, draw: 3 as const };
      expect([...next, harder].map((at) => solveWithin(at, 0).verdict)).not.toContain("winnable");
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });

  test("a position is stuck exactly when no moves get anywhere", () => {
    const talon = (at: Position) => at.piles[0].length + at.piles[1].length;
    const bottoms = (at: Position) => COLUMNS.map((pile) => at.piles[pile].slice(0, faceDownIn(at, pile) + 1));
    const isKing = /^[w-z]?$/;
    let stuck = 0;
    for (const start of latePositions(120).map((at, index) => wander(stateAt(at), 40, index).at(-1)?.now as Position)) {
      const freed = (at: Position) =>
        bottoms(start).some((cards, index) => !isKing.test(cards) && cards !== bottoms(at)[index]);
      const gotOn = (at: Position) => cardsHome(at) > cardsHome(start) || talon(at) < talon(start) || freed(at);
      const truth = canReach(start, gotOn, 3000);
      if (truth !== null) expect(stepsForward(start) !== null).toBe(truth);
      if (truth === false) stuck++;
    }
    expect(stuck).toBeGreaterThan(5);
  });

  test.each([true, false])("with automatic play %s, a win found in mid-game plays out under the rules", (auto) => {
    let wins = 0;
    for (let deal = 0; deal < 40; deal++) {
      const state = wander(dealt(deal, { draw, auto }), deal, deal)[deal];
      const solution = advise(state, 0.01);
      if (solution.verdict !== "winnable") continue;
      expect(isWon(making(state, ...playsOf(solution.line)).now)).toBe(true);
      wins++;
    }
    expect(wins).toBeGreaterThan(15);
  });

  test("a winnable deal is won by following its hints, however busy the bot is", () => {
    for (const secret of ["a", "b", "c", "d"]) {
      const start = newState({ ...PLAIN, draw, auto: true }, shuffledDeck(winnableSeed(secret, draw)));
      const advice = advise(start, 0);
      let state = making(start, { type: "hint", line: advice.verdict === "winnable" ? advice.line : "" });
      for (let play = firstPlay(state.line); play; play = firstPlay(state.line)) state = making(state, play);
      expect(isWon(state.now)).toBe(true);
    }
  });

  test("a lost game is rewound to the last position that can be won", () => {
    let rewound = 0;
    for (let game = 0; game < 8; game++) {
      const states = wander(newState({ ...PLAIN, draw }, shuffledDeck(winnableSeed(`${game}`, draw))), 150, game);
      const advice = advise(states[150], 1);
      if (advice.verdict !== "unwinnable") continue;
      const count = advice.rewind?.count ?? 0;
      expect(verdictOf(making(states[150], `U${count}`).now)).toBe("winnable");
      expect(verdictOf(states[151 - count].now)).toBe("unwinnable");
      rewound++;
    }
    expect(rewound).toBeGreaterThan(0);
  });
});

test("a win that needs a card taken back from a foundation is found", () => {
  // Only 9♥, taken back onto 10♠, lets 8♣ move off the 7♣.
  const at = position("home 6c 9s 8d 9h; columns Ts, 7c/8c, 9d Th/Kc, Td Jh/Ks, Jd Qh/Kd, Qd Js/Kh, rest/9c");
  const solution = solveWithin(at, 0);
  expect(solution).toMatchObject({ verdict: "winnable", line: expect.stringMatching(/^(..)*56/) });
});

test("a game lost by switching the draw is rewound to before the switch", () => {
  const deals = Array.from({ length: 60 }, (_, deal) => dealt(deal));
  const start = deals.find(
    ({ now }) =>
      solveWithin(now, 0).verdict === "winnable" && solveWithin({ ...now, draw: 3 }, 0).verdict === "unwinnable",
  );
  const advice = start && advise(making(start, "D", "T", "T"), 1);
  expect(advice).toEqual({ verdict: "unwinnable", rewind: { count: 3, toDeal: true }, neverWinnable: false });
});

test("a line may turn the stock for pass after pass while automatic play takes the cards", () => {
  const stock = "9c Qc 8c Jc 7c Tc 9s Qs 8s Js 7s Ts 9d Qd 8d Jd 7d Td 9h Qh 8h Jh 7h Th";
  const at = position(`stock ${stock}; home 6c 6s 6d 6h; columns Kd/Kc, Ks, Kh`, { auto: true });
  const steps = DECK.filter((each) => rankOf(each) > 5 && rankOf(each) < 12).map((each) => ({
    card: each,
    home: true,
  }));
  const plays = playsFor(at, [...steps, { card: card("Kc"), home: true }]);
  expect(plays.slice(0, FRUITLESS_TURNS + 1).map(({ type }) => type)).toEqual(Array(FRUITLESS_TURNS + 1).fill("turn"));
  expect(isWon(making(stateAt(at), ...plays).now)).toBe(true);
});

test("a deal that could never be won is called so", () => {
  expect(advise(making(stateAt(position(BLOCKED)), "T"), 1)).toEqual({
    verdict: "unwinnable",
    rewind: null,
    neverWinnable: true,
  });
});

test("when the search runs out, the advice says so and gives a legal move", () => {
  const states = Array.from({ length: 20 }, (_, deal) => dealt(deal, { draw: 3 }));
  const unsure = states.flatMap((state) => {
    const advice = advise(state, 0);
    return advice.verdict === "unknown" ? making(state, advice.play).moves : [];
  });
  expect(new Set(unsure)).toEqual(new Set([1]));
});
