import { describe, expect, test } from "vitest";
import { cubirds, flockKeeps, hasWon, previewLay } from "../../../../src/games/cubirds/rules/index.ts";
import { SPECIES } from "../../../../src/games/cubirds/species.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { winnersAt } from "../../../../src/kit/rules.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { played, position, redealHidden } from "./position.ts";

const STANDARD = { rules: "standard", reshuffle: true } as const;
const birds = (species, count = 1) => ({ species, count });
const types = (events) => events.map((event) => event.type);
const sizes = (state) => state.hands.map((hand) => hand.length);
const offered = (state) => cubirds.legalMoves(state, state.turn).map(cubirds.formatMove);

describe("set-up", () => {
  test.each([2, 3, 4, 5])("%i players get 8 cards and 1 bird, and each fence 3 species", (seats) => {
    for (let game = 0; game < 50; game++) {
      const state = cubirds.setup(STANDARD, seats, namedSeed(game));
      expect(sizes(state)).toEqual(Array(seats).fill(8));
      expect(state.collections.map((cards) => cards.length)).toEqual(Array(seats).fill(1));
      expect(state.fences.map((cards) => [cards.length, new Set(cards).size])).toEqual(Array(4).fill([3, 3]));
      expect(state.deck).toHaveLength(110 - 12 - 9 * seats);
    }
  });

  test("chance picks who starts, unless the host does", () => {
    const starters = (first?: number) =>
      new Set(Array.from({ length: 40 }, (_, game) => cubirds.setup(STANDARD, 3, namedSeed(game), first).turn));
    expect(starters()).toEqual(new Set([0, 1, 2]));
    expect(starters(0)).toEqual(new Set([0]));
  });

  test("an impossible table is an error", () => {
    expect(() => cubirds.setup(STANDARD, 1, namedSeed(0))).toThrow("2 to 5 players, not 1");
    expect(() => cubirds.setup(STANDARD, 6, namedSeed(0))).toThrow("2 to 5 players, not 6");
    expect(() => cubirds.setup(STANDARD, 2, namedSeed(0), 2)).toThrow("Seat 2 cannot start");
  });
});

describe("laying", () => {
  test("a capture takes the birds between, gives no draw, and refills at the end played on", () => {
    const { state, events } = played("fences fop; hands 2pr; deck ppd", "p1L");
    expect(state).toMatchObject({ turn: 1, decision: "lay" });
    expect([state.fences[0], state.hands[0], state.seenInHands[0]]).toEqual(["dppppp", "for", "fo"]);
    expect(events).toEqual([
      {
        type: "laid",
        seat: 0,
        birds: birds("parrot", 2),
        fence: 0,
        end: "left",
        captured: [birds("flamingo"), birds("owl")],
        refilled: [birds("parrot", 2), birds("duck")],
      },
    ]);
  });

  test.each([
    ["fop", "f1R", "ffd", "opr"],
    ["f2o3mp", "f1R", "ffd", "oopmmmr"],
    ["tf2o", "f1R", "tff", "oor"],
    ["2tfo", "f1L", "ffo", "ttr"],
  ])("on %s, %s leaves %s and the hand %s", (fence, move, left, hand) => {
    const { state } = played(`fences ${fence}; hands fr; deck d`, move);
    expect([state.fences[0], state.hands[0]]).toEqual([left, hand]);
  });

  test("a preview lists the captives from left to right", () => {
    const view = cubirds.publicView(position("fences wr f2op"));
    expect(previewLay(view, "flamingo", 1, "right")).toEqual([birds("owl", 2), birds("parrot")]);
    expect(previewLay(view, "flamingo", 1, "left")).toEqual([]);
    expect(previewLay(view, "duck", 1, "left")).toEqual([]);
  });

  test("a fence holds all eight species", () => {
    expect(played("fences fotdpmw; hands rf", "r1L").state.fences[0]).toBe("rfotdpmw");
  });
});

describe("drawing", () => {
  test.each(["r1L", "t1R"])("is offered after %s captures nothing", (move) => {
    expect(offered(played("fences fot; hands rt", move).state)).toEqual(["D", "P"]);
  });

  test("taken on an empty hand, it gives 2 cards and the turn passes", () => {
    const { state } = played("fences fot; hands 2r; deck dm", "r1L D");
    expect(state).toMatchObject({ hands: ["dm", "mw"], seenInHands: ["", ""], turn: 1, round: 1 });
  });

  test("takes what there is", () => {
    const { state, events } = played("hands fo; deck d; rest discards; reshuffle off", "f1L D");
    expect(state.hands[0]).toBe("od");
    expect(events.at(-1)).toEqual({ type: "drew", seat: 0, count: 1 });
  });

  test("is not offered without a card to draw", () => {
    expect(played("hands fo; rest discards; reshuffle off", "f1L").state).toMatchObject({ turn: 1, decision: "lay" });
  });

  test("goes on when both piles are empty", () => {
    const { state } = played("hands fo 6f9o10t13d13p17m16w16r", "f1L");
    expect(state).toMatchObject({ deck: "", discards: "", turn: 1, ending: null });
  });

  test("shuffles the discards into a new deck, and keeps none", () => {
    const start = position("hands fo; deck d; rest discards");
    const { state, events } = played({ ...start, seenInDiscards: "rr" }, "f1L D");
    expect(types(events)).toEqual(["laid", "drew", "reshuffled"]);
    expect(state).toMatchObject({ discards: "", seenInDiscards: "" });
    expect(state.deck).toHaveLength(start.discards.length - 1);
    expect(state.seed).not.toEqual(start.seed);
  });
});

describe("flocking", () => {
  test.each([
    ["standard", "2f", "f", "f"],
    ["standard", "3f", "ff", "f"],
    ["simplified", "3f", "f", "ff"],
  ])("under %s rules %s keeps %s and discards %s", (rules, hand, kept, discards) => {
    const { state } = played(`rules ${rules}; hands ${hand}dr`, "d1L P +f");
    expect(state).toMatchObject({ collections: [kept, ""], discards, seenInDiscards: discards, turn: 1 });
  });

  test("each species has its flock sizes", () => {
    const least = (species, kept) => [...Array(21).keys()].find((n) => flockKeeps("standard", species, n) === kept);
    expect(SPECIES.map((species) => `${least(species, 1)}/${least(species, 2)}`).join(" ")).toBe(
      "2/3 3/4 3/4 4/6 4/6 5/7 6/9 6/9",
    );
  });

  test("is offered once, for each species that is enough, cards just drawn included", () => {
    const { state } = played("hands 2f2o3dr; deck ot", "r1R D");
    expect(offered(state)).toEqual(["+f", "+o", "P"]);
    expect(played(state, "+f").state).toMatchObject({ turn: 1, decision: "lay" });
  });

  test("a declined flock looks the same as an impossible one", () => {
    const lay = played("hands 2fdr", "d1L").state;
    const deciding = played(lay, "P").state;
    expect([lay, deciding].map(cubirds.decidingInSecret)).toEqual([false, true]);
    const declined = played(lay, "P P");
    const impossible = played(redealHidden(lay, null, new Chance(namedSeed(1))), "P");
    expect(impossible.events).toEqual(declined.events);
    expect(cubirds.publicView(impossible.state)).toEqual(cubirds.publicView(declined.state));
    expect(cubirds.turn(impossible.state)).toBe(cubirds.turn(declined.state));
  });
});

describe("an empty hand", () => {
  test("starts a new round in which the same player goes on", () => {
    const start = position("fences fot; hands 3m 2r 2d; seen m - -; collections f o t; turn 1");
    const { state, events } = played(start, "r1L P");
    expect(events.slice(1)).toEqual([
      { type: "declinedDraw", seat: 1 },
      { type: "newRound", seat: 1, round: 2 },
    ]);
    expect(state).toMatchObject({ turn: 1, discards: "ddmmm", seenInDiscards: "m", collections: ["f", "o", "t"] });
    expect([sizes(state), state.seenInHands, state.fences[0]]).toEqual([[8, 8, 8], ["", "", ""], "rrfot"]);
    expect(cubirds.turn(state)).toBeGreaterThan(cubirds.turn(start));
  });

  test("after a flock starts one too", () => {
    expect(played("hands 2fd", "d1L P +f").state).toMatchObject({ round: 2, turn: 0 });
  });

  test("is dealt from the discarded hands when nothing else is left", () => {
    const { state } = played("hands f 6f10o10t13d13p17m16w16r", "f1L");
    expect([sizes(state), state.round, state.ending]).toEqual([[8, 8], 2, null]);
  });

  test("under simplified rules is refilled alone, and the turn passes", () => {
    const { state, events } = played("rules simplified; hands 2r", "r1R P");
    expect(events.at(-1)).toEqual({ type: "newHand", seat: 0 });
    expect([sizes(state), state.turn, state.round]).toEqual([[8, 2], 1, 1]);
  });
});

describe("the end", () => {
  test.each([
    ["standard", [1, 1, 1, 1, 1, 1, 1], true],
    ["standard", [3, 4], true],
    ["standard", [3, 2, 1, 1, 1, 1], false],
    ["simplified", [1, 1, 1, 1, 1, 1, 1], true],
    ["simplified", [3, 4], false],
  ] as const)("under %s rules, %j wins: %s", (rules, counts, wins) => {
    const collection = counts.map((count, index) => birds(SPECIES[index], count));
    expect(hasWon(rules, collection)).toBe(wins);
  });

  const SHORT = "rest discards; reshuffle off";
  test.each([
    ["hands 2fd; collections otdpmw 9r", "d1L P +f", [0], "sevenSpecies"],
    ["hands 3fd; collections f3o", "d1L P +f", [0], "twoTrios"],
    [`fences fo; hands o; collections d 2p; ${SHORT}`, "o1L", [1], "fenceUnfilled"],
    [`fences fo; hands of; collections d 2p; deck o; ${SHORT}`, "o1L +f", [0, 1], "fenceUnfilled"],
    [`fences fo; hands of; collections 2f3d 9p; ${SHORT}`, "o1L +f", [0], "twoTrios"],
    [`hands f; collections d 2p; deck 15m; ${SHORT}`, "f1L P", [1], "dealShort"],
    [`rules simplified; hands f; collections 2d p; deck 7m; ${SHORT}`, "f1L P", [0], "dealShort"],
  ])("%s, then %s: %j by %s", (start, moves, winners, reason) => {
    const { state, events } = played(start, moves);
    expect(events.at(-1)).toEqual({ type: "ended", winners, reason });
    expect(cubirds.publicView(state).result).toEqual({ winners, reason });
    expect(winnersAt(cubirds.outcome(state)?.places ?? [])).toEqual(winners);
    expect(cubirds.outcome(state)?.points).toEqual(state.collections.map((cards) => cards.length));
    expect(cubirds.apply(state, 0, { type: "pass" })).toEqual({ ok: false, refusal: { reason: "gameOver" } });
  });

  test.each([`hands f; deck 16m; ${SHORT}`, `rules simplified; hands f; deck 8m; ${SHORT}`])(
    "does not come with just enough cards: %s",
    (start) => expect(played(start, "f1L P").state).toMatchObject({ ending: null, deck: "" }),
  );
});

describe("refusals", () => {
  const lay = (species, fence) => ({ type: "lay", species, fence, end: "left" });
  test.each([
    ["turn 1", lay("magpie", 0), { reason: "notYourTurn", turn: 1 }],
    ["", { type: "pass" }, { reason: "wrongDecision", expected: "lay" }],
    ["decision draw", lay("magpie", 0), { reason: "wrongDecision", expected: "draw" }],
    ["", lay("owl", 0), { reason: "notInHand", species: "owl" }],
    ...[-1, 4, 0.5, Number.NaN].map((fence) => ["", lay("magpie", fence), { reason: "noSuchFence" }]),
    [
      "hands 2f2o; decision flock",
      { type: "flock", species: "owl" },
      { reason: "flockTooSmall", species: "owl", held: 2, needed: 3 },
    ],
  ])("in '%s', %j gives %j", (start, move, refusal) => {
    expect(cubirds.apply(position(start), 0, move)).toEqual({ ok: false, refusal });
  });

  test.each(["", "p0L", "p5L", "x1L", "p1", "+", "+x", "DD", "constructor"])("'%s' is no move", (text) => {
    expect(cubirds.parseMove(text)).toBeNull();
  });
});
