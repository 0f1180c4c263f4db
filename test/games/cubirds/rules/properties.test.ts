import fc from "fast-check";
import { expect, test } from "vitest";
import { cubirds, hasWon, legalMovesIn, previewLay } from "../../../../src/games/cubirds/rules/index.ts";
import { codeOf } from "../../../../src/games/cubirds/rules/moves.ts";
import { play } from "../../../../src/games/cubirds/rules/play.ts";
import { load, save } from "../../../../src/games/cubirds/rules/position.ts";
import { BIRDS, cardsIn, countOf, SPECIES } from "../../../../src/games/cubirds/species.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { randomGame } from "../../conformance.ts";
import { played, redealHidden } from "./position.ts";
import { ALL_OPTIONS, allCards } from "./tables.ts";

const anyGame = fc
  .record({ options: fc.constantFrom(...ALL_OPTIONS), seats: fc.integer({ min: 2, max: 5 }), seed: fc.nat() })
  .map(({ options, seats, seed }) =>
    randomGame({ game: cubirds }, cubirds.setup(options, seats, namedSeed(seed)), new Chance(namedSeed(seed + 1))),
  );
const inGames = (check) => fc.assert(fc.property(anyGame, check), { seed: 1, numRuns: 25 });
const atEveryMove = (check) => inGames((plies) => plies.forEach(check));
const spell = (groups) => groups.map(({ species, count }) => species[0].repeat(count)).join("");
const sorted = (cards) => [...cards].sort().join("");

test("the pack is the 110 cards", () => {
  const pack = SPECIES.map((species) => ({ species, count: BIRDS[species].cards }));
  expect(allCards(cubirds.setup(ALL_OPTIONS[0], 5, namedSeed(0)))).toBe(sorted(spell(pack)));
  expect(cardsIn(pack)).toBe(110);
});

test("when a turn begins, every fence has two species, every hand a card, and nobody has won", () =>
  atEveryMove(({ before, move }) => {
    if (move.type !== "lay") return;
    const { fences, players, options } = cubirds.publicView(before);
    expect(Math.min(...fences.map((fence) => fence.length))).toBeGreaterThanOrEqual(2);
    expect(players.filter((player) => player.handSize === 0 || hasWon(options.rules, player.collection))).toEqual([]);
  }));

test("a lay does what it would with a row of single cards, and what its preview and event say", () =>
  atEveryMove(({ before, seat, move, events: [laid], after }) => {
    if (move.type !== "lay") return;
    const inwards = (cards) => (move.end === "left" ? cards : [...cards].reverse().join(""));
    const row = inwards(before.fences[move.fence]);
    const card = move.species[0];
    const between = Math.max(0, row.indexOf(card));
    const refill = [...spell(laid.refilled)].reverse().join("");
    expect(spell(laid.captured)).toBe(inwards(row.slice(0, between)));
    expect(spell([laid.birds])).toBe([...before.hands[seat]].filter((held) => held === card).join(""));
    expect(inwards(after.fences[move.fence])).toBe(refill + spell([laid.birds]) + row.slice(between));
    expect(previewLay(cubirds.publicView(before), move.species, move.fence, move.end)).toEqual(laid.captured);
  }));

test("what was seen of a hand follows from the events alone, and is in that hand", () =>
  inGames((plies) => {
    let seen = plies[0].before.hands.map(() => "");
    for (const { events, after } of plies) {
      for (const event of events) {
        if ("birds" in event) seen[event.seat] = seen[event.seat].replaceAll(event.birds.species[0], "");
        if (event.type === "laid") seen[event.seat] += spell(event.captured);
        if (event.type === "newRound") seen = seen.map(() => "");
      }
      expect(after.seenInHands.map(sorted)).toEqual(seen.map(sorted));
      const { hand, players } = cubirds.seatView(after, after.turn);
      expect(players[after.turn].seenInHand.filter(({ species, count }) => count > countOf(hand, species))).toEqual([]);
    }
  }));

test("a new round shows nothing of the discarded hands", () =>
  atEveryMove(({ before, seat, move, events, after }) => {
    if (!events.some((event) => event.type === "newRound")) return;
    const other = played(redealHidden(before, seat, new Chance(namedSeed(0))), cubirds.formatMove(move));
    expect([other.events, cubirds.publicView(other.state)]).toEqual([events, cubirds.publicView(after)]);
  }));

test("a view gives the same legal moves as the state, and a decision always has a choice", () =>
  atEveryMove(({ before, seat }) => {
    const moves = legalMovesIn(cubirds.seatView(before, seat));
    expect(moves.map(cubirds.formatMove).join()).toBe(cubirds.legalMoves(before, seat).map(cubirds.formatMove).join());
    expect(moves.length).toBeGreaterThan(1);
    expect(legalMovesIn(cubirds.seatView(before, seat === 0 ? 1 : 0))).toEqual([]);
  }));

test("a search that plays on in a clone reaches the same end, and leaves the original alone", () =>
  inGames((plies) => {
    const original = load(plies[0].before);
    const clone = original.clone();
    for (const { move } of plies) play(clone, codeOf(move));
    expect([save(original), save(clone)]).toEqual([plies[0].before, plies.at(-1).after]);
  }));

test("a game stored by the first release plays on", () => {
  const stored = JSON.parse(`{"options":{"rules":"standard","reshuffle":true},"fences":["fop","wwr","dm","tr"],
    "hands":["fppr","oddm"],"seenInHands":["f",""],"collections":["t","oo"],"deck":"pd",
    "discards":"fffffoooooottttttttdddddddddpppppppppmmmmmmmmmmmmmmmwwwwwwwwwwwwwwwwwwrrrrrrrrrrrrrrrrr",
    "seenInDiscards":"ff","turn":0,"decision":"lay","round":3,"turnsPlayed":17,"ending":null,"seed":[1,2,3,4]}`);
  const { state } = played(stored, "p1L +f m2R D");
  expect(state).toMatchObject({ fences: ["dpppp", "wwrm", "dm", "tr"], collections: ["ft", "oo"], turnsPlayed: 19 });
});
