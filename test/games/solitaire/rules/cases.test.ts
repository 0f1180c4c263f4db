import { describe, expect, test } from "vitest";
import { DECK, pileOf } from "../../../../src/games/solitaire/cards.ts";
import { solitaire } from "../../../../src/games/solitaire/rules/index.ts";
import { dealOut, faceUpIn, topOf, WASTE } from "../../../../src/games/solitaire/rules/layout.ts";
import type { Position } from "../../../../src/games/solitaire/rules/position.ts";
import type { State } from "../../../../src/games/solitaire/rules/state.ts";
import { seatView } from "../../../../src/games/solitaire/rules/views.ts";
import { ALMOST_WON, BLOCKED, card, dealt, making, moveOf, position, stateAt, wander } from "../position.ts";

const at = (text: string, changes: Partial<Position> = {}) => stateAt(position(text, changes));
const turned = (state: State, times: number) => making(state, ...Array(times).fill("T"));

function refusal(state: State, move: string) {
  const applied = solitaire.apply(state, 0, moveOf(move));
  return applied.ok ? null : applied.refusal.reason;
}

describe("the piles", () => {
  test("the columns are dealt row by row, 1 to 7 cards with the last face up, and 24 are the stock", () => {
    const layout = dealOut(pileOf(DECK), 1);
    expect(layout.piles.map((pile) => pile.length)).toEqual([24, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7]);
    expect([6, 7, 8, 12].map((pile) => faceUpIn(layout, pile))).toEqual([[0], [7], [13], [27]]);
    expect(topOf(layout, 0)).toBe(28);
  });

  test.each([
    [1, ["2c", "3c", "4c", "5c"]],
    [3, ["4c", "5c"]],
  ] as const)("drawing %i, the stock comes round in the same order", (draw, tops) => {
    let state = at("stock 2c 3c 4c 5c", { draw });
    for (let pass = 0; pass < 3; pass++) {
      for (const top of tops) {
        state = making(state, "T");
        expect(topOf(state.now, WASTE)).toBe(card(top));
      }
      state = making(state, "T");
      expect(state.now.piles[WASTE]).toBe("");
    }
  });

  test("a card moves with the cards on it, and the one beneath turns up", () => {
    const { now } = making(at("columns 2c 3c/7s 6h 5c, 8d"), "7>8");
    expect(now).toMatchObject({ ...position("columns 2c/3c, 8d 7s 6h 5c"), score: 5 });
  });

  test("part of a run moves, and turns nothing up", () => {
    expect(making(at("columns 2c/7s 6h 5c, 7c"), "7>8").now).toEqual(position("columns 2c/7s, 7c 6h 5c"));
  });

  test.each([
    ["1>7", "fromStock"],
    ["7>1", "toStock"],
    ["7>2", "toStock"],
    ["7>7", "samePile"],
    ["13>7", "emptyPile"],
    ["2>6", "aceFirst"],
    ["2>13", "kingOnly"],
    ["2>3", "sameSuit"],
    ["8>3", "oneHigher"],
    ["2>4", "complete"],
    ["5>6", "betweenFoundations"],
    ["2>7", "oneLower"],
    ["2>8", "otherColour"],
    ["U1", "nothingToUndo"],
    ["F", "undecided"],
    ["X", "notStuck"],
    ["HT", "noWin"],
  ])("%s is refused: %s", (move, reason) => {
    expect(refusal(at("stock 3h; waste 5d; home 2h Kc As; columns 2s/9s, 6h"), move)).toBe(reason);
  });

  test("with no card in the stock or the waste there is nothing to turn", () => {
    expect(refusal(at("columns 5c"), "T")).toBe("nothingToTurn");
  });
});

describe("the score", () => {
  const table = "waste 3h; home 2h 2s; columns 4s, 9c/3s, 3d";
  test.each([
    ["2>7", 105],
    ["2>3", 110],
    ["8>4", 115],
    ["4>9", 85],
    ["9>7", 100],
  ])("%s takes 100 to %i", (move, score) => {
    expect(making(at(table, { score: 100 }), move).now.score).toBe(score);
  });

  test("each recycle costs 100 in draw 1, and never goes below 0", () => {
    const start = at("waste 5c", { score: 150 });
    expect([1, 3].map((turns) => turned(start, turns).now.score)).toEqual([50, 0]);
  });

  test("in draw 3, each pass after the fourth costs 20", () => {
    const start = at("waste 5c", { score: 100, draw: 3 });
    const atStartOfPass = [2, 3, 4, 5, 6].map((pass) => turned(start, 2 * pass - 3).now.score);
    expect(atStartOfPass).toEqual([100, 100, 100, 80, 60]);
  });

  test.each([0, 5, 10, 20, 100])("from %i points, moving cards back and forth earns nothing", (score) => {
    let state = at("home 5h 4s; columns 6c, 6s", { score });
    for (let round = 0; round < 3; round++) {
      const before = state.now.score;
      state = making(state, "3>7", "4>7", "7>8", "8>4", "8>3");
      expect(state.now.score).toBeLessThanOrEqual(before);
    }
  });
});

describe("automatic play", () => {
  test("sends home the cards that nothing could need, scoring and counting them", () => {
    const state = making(at("stock Ac; columns 3c/2c, 9s/As", { auto: true }), "T");
    expect(state.now).toMatchObject({ piles: position("home As 2c; columns 3c, 9s").piles, score: 40 });
    expect(state).toMatchObject({ moves: 4, assisted: false });
  });

  test("leaves the waste alone in draw 3, and a card that was just taken back", () => {
    expect(topOf(making(at("stock Ac", { auto: true, draw: 3 }), "T").now, WASTE)).toBe(card("Ac"));
    expect(topOf(making(at("home 2h; columns 3s", { auto: true }), "3>7").now, 6)).toBe(card("2h"));
  });
});

describe("undo", () => {
  test("goes back through every position of a long game, and marks it as assisted", () => {
    const states = wander(dealt(1, { auto: true }), 200, 1);
    let state = states[200];
    expect(state.assisted).toBe(false);
    for (const earlier of states.slice(0, -1).reverse()) {
      state = making(state, "U1");
      expect(state.now).toEqual(earlier.now);
    }
    expect(state).toMatchObject({ assisted: true, moves: states[200].moves });
  });

  test("keeps the choice of automatic play, and takes back a switch of draw", () => {
    const state = making(dealt(1), "T", "D", "A", "U1");
    expect(state.now).toMatchObject({ auto: true, draw: 1 });
    expect(making(state, "U1").now).toEqual(dealt(1, { auto: true }).now);
  });

  test("after 3,000 moves the state is no bigger than after 500, and the deal is still in reach", () => {
    const states = wander(dealt(2), 3000, 2);
    const [early, late] = [states[500], states[3000]];
    expect(JSON.stringify(late).length).toBeLessThan(JSON.stringify(early).length + 40);
    expect(making(late, "U200").now).toEqual(states[2800].now);
    expect(making(late, solitaire.legalMoves(late, 0).at(-1) ?? "").now).toEqual(states[0].now);
  });

  test.each(["D", "H"])("%s is help too", (move) => {
    expect(making(dealt(1), move).assisted).toBe(true);
  });
});

describe("the end", () => {
  test("a decided game finishes in one move, by the ordinary rules", () => {
    const start = at(ALMOST_WON);
    expect(seatView(start).canFinish).toBe(false);
    const won = making(start, "7>8", "F");
    expect(solitaire.outcome(won)).toEqual({ places: [1], points: [won.now.score] });
    expect(won.moves).toBeGreaterThan(28);
    expect(refusal(won, "U1")).toBe("over");
  });

  test("a game with no move left says so, and may be ended as a loss", () => {
    expect(seatView(at(BLOCKED)).stuck).toBe("fully");
    expect(solitaire.outcome(making(at(BLOCKED, { score: 35 }), "X"))).toEqual({ places: [2], points: [35] });
  });

  test.each([
    ["only shuffling is possible", "columns 2c/8s 7h, 2d/8c", 1, "fully"],
    ["a shuffle frees a card for its foundation", "home 7s; columns 2c/9d 8s 7h, 2d/8c", 1, null],
    ["a card taken back lets another move", "home 7h; columns 2c/8s, 2d/6c", 1, null],
    ["a card taken back helps nothing", "home 7h; columns 2c/8s, 2d/4c", 1, "fully"],
    ["a card deep in the waste plays", "waste 7h 2s 3s; columns 2c/8s", 1, null],
    ["drawing three never brings that card up", "waste 7h 2s 3s; columns 2c/8s", 3, "drawingThree"],
    ["the stock has not been seen yet", "stock 2s 3s; columns 2c/8s", 1, null],
  ] as const)("when %s, stuck is as it should be", (_, text, draw, stuck) => {
    expect(seatView(at(`${text}, rest/Js`, { draw })).stuck).toBe(stuck);
  });
});
