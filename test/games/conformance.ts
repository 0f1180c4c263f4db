import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Chance } from "../../src/kit/chance.ts";
import { type GameTypes, placesBy, type Rules, type Seat } from "../../src/kit/rules.ts";
import { namedSeed } from "../../src/kit/seeds.ts";

export interface Subject<T extends GameTypes> {
  game: Rules<T>;
  /** The option sets to try, each with every number of seats. */
  options: T["options"][];
  /** Counts the pieces, wherever they are. It must give an equal result all through a game. */
  pieces(state: T["state"]): unknown;
  /** Changes all that a seat, or with null the public, cannot see. */
  redeal(state: T["state"], seat: Seat | null, chance: Chance): T["state"];
  /** Picks among the legal moves, for a game that uniformly random play does not finish. */
  choose?(moves: T["move"][], chance: Chance, state: T["state"]): T["move"];
  /** Random games for each option set and number of seats; 3 by default. */
  games?: number;
  /** A game that takes more moves than this never ends; 20,000 by default. */
  mostMoves?: number;
}

export interface Ply<T extends GameTypes> {
  before: T["state"];
  seat: Seat;
  move: T["move"];
  events: T["event"][];
  after: T["state"];
}

/** Freezing makes a function that changes its argument throw. */
function frozen<V>(value: V): V {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

const throughJson = <V>(value: V): V => JSON.parse(JSON.stringify(value));

/** A whole game of random moves. Where several seats may act, chance picks the one that does. */
export function randomGame<T extends GameTypes>(
  { game, choose, mostMoves = 20_000 }: Pick<Subject<T>, "game" | "choose" | "mostMoves">,
  start: T["state"],
  chance: Chance,
): Ply<T>[] {
  const plies: Ply<T>[] = [];
  let before = frozen(start);
  while (game.waitingFor(before).length > 0) {
    if (plies.length === mostMoves) throw new Error(`The game has not ended in ${mostMoves} moves`);
    const seat = chance.pick(game.waitingFor(before));
    const moves = game.legalMoves(before, seat);
    if (moves.length === 0) throw new Error(`The game waits for seat ${seat}, which has no move`);
    const move = frozen(choose ? choose(moves, chance, before) : chance.pick(moves));
    const applied = game.apply(before, seat, move);
    if (!applied.ok) throw new Error(`A legal move was refused: ${JSON.stringify([move, applied.refusal])}`);
    plies.push({ before, seat, move, events: applied.events, after: frozen(applied.state) });
    before = applied.state;
  }
  return plies;
}

/** Checks the promises of the game contract. */
export function conformance<T extends GameTypes>(subject: Subject<T>): void {
  const { game, pieces, redeal, games = 3 } = subject;
  const seatCounts = Array.from({ length: game.maxSeats - game.minSeats + 1 }, (_, extra) => game.minSeats + extra);
  const tables = subject.options.flatMap((options) => seatCounts.map((seats) => [seats, frozen(options)] as const));

  describe.each(tables)("the game contract, with %i seats and %j", (seatCount, options) => {
    const seats = [...Array(seatCount).keys()];
    const setUp = (index: number) => game.setup(options, seatCount, frozen(namedSeed(`${seatCount} ${index}`)));
    let cache: Ply<T>[][] | undefined;
    const records = () => {
      cache ??= Array.from({ length: games }, (_, n) => randomGame(subject, setUp(n), new Chance(namedSeed(n))));
      return cache;
    };
    /** Some dozens of moves from all through the games, their last ones included, for the slower checks. */
    const samples = () =>
      records().flatMap((plies) => plies.filter((_, n) => (plies.length - 1 - n) % Math.ceil(plies.length / 20) === 0));
    const sampledStates = () => samples().flatMap(({ before, after }) => [before, after]);

    test("random play ends, and only then is there an outcome", () => {
      for (const plies of records()) {
        expect(plies.filter(({ before }) => game.outcome(before) !== null)).toEqual([]);
        const outcome = game.outcome(plies[plies.length - 1].after);
        expect(outcome?.points.map(Number.isFinite)).toEqual(seats.map(() => true));
      }
    });

    test("each place is one more than the number of seats ahead of it, and a solo game gives 1 or 2", () => {
      for (const plies of records()) {
        const places = game.outcome(plies[plies.length - 1].after)?.places ?? [];
        expect(places).toHaveLength(seatCount);
        if (seatCount === 1) expect([1, 2]).toContain(places[0]);
        else expect(places).toEqual(placesBy(places.map((place) => -place)));
      }
    });

    test.runIf(game.finalScore)("a final score is the seat's points at the end, and the seat moves no more", () => {
      let final = 0;
      for (const plies of records()) {
        const points = game.outcome(plies[plies.length - 1].after)?.points;
        for (const seat of seats) {
          const scores = plies.map(({ after }) => game.finalScore?.(after, seat) ?? null);
          const from = scores.findIndex((score) => score !== null);
          if (from < 0) continue;
          final++;
          expect([...new Set(scores.slice(from))]).toEqual([points?.[seat]]);
          expect(game.waitingFor(plies[from].after)).not.toContain(seat);
        }
      }
      expect(final).toBeGreaterThan(0);
    });

    test("pieces are conserved, and the turn count never falls", () => {
      for (const plies of records()) {
        const all = pieces(plies[0].before);
        for (const { before, after } of plies) {
          expect(pieces(after)).toEqual(all);
          expect(game.turn(after)).toBeGreaterThanOrEqual(game.turn(before));
        }
      }
    });

    test("only the seats that are waited for have moves", () => {
      for (const state of sampledStates()) {
        const movers = seats.filter((seat) => game.legalMoves(state, seat).length > 0);
        expect(movers).toEqual(game.waitingFor(state).toSorted());
      }
    });

    test("a move is applied if it is legal, and otherwise refused with nothing changed", () => {
      const chance = new Chance(namedSeed("tries"));
      const moves = records().flatMap((plies) => plies.map(({ move }) => move));
      for (const state of sampledStates()) {
        const text = JSON.stringify(state);
        for (const seat of seats) {
          const legal = game.legalMoves(state, seat);
          const names = new Set(legal.map(game.formatMove));
          for (const move of [...legal, ...Array.from({ length: 8 }, () => chance.pick(moves))]) {
            expect(game.apply(state, seat, move).ok, game.formatMove(move)).toBe(names.has(game.formatMove(move)));
          }
        }
        expect(JSON.stringify(state)).toBe(text);
      }
    });

    test("states, events and views survive JSON", () => {
      for (const { before, seat, move, events, after } of samples()) {
        const data = [after, events, game.publicView(after), game.seatView(after, seat), game.outcome(after)];
        expect(throughJson(data)).toEqual(data);
        expect(game.apply(throughJson(before), seat, throughJson(move))).toEqual({ ok: true, state: after, events });
      }
    });

    test("the seed and the written moves replay the game", () => {
      for (const [index, plies] of records().entries()) {
        let state = setUp(index);
        for (const { seat, move } of plies) {
          const applied = game.apply(state, seat, game.parseMove(game.formatMove(move)));
          if (applied.ok) state = applied.state;
        }
        expect(state).toEqual(plies[plies.length - 1].after);
      }
    });

    test("moves are written briefly, without colons, and read back the same", () => {
      for (const { before, seat } of samples()) {
        const moves = game.legalMoves(before, seat);
        const texts = moves.map(game.formatMove);
        expect(texts.filter((text) => !/^[^:]{1,24}$/.test(text))).toEqual([]);
        expect(new Set(texts).size).toBe(moves.length);
        expect(texts.map(game.parseMove)).toEqual(moves);
      }
    });

    test("any text is no move, a legal move or a refused one", () => {
      const pieceOfMove = fc.constantFrom(...new Set(samples().flatMap(({ move }) => [...game.formatMove(move)])));
      const anyText = fc.oneof(fc.string(), fc.string({ unit: pieceOfMove, maxLength: 6 }));
      const property = fc.property(fc.constantFrom(...samples()), anyText, ({ before, seat }, text) => {
        const move = game.parseMove(text);
        if (move === null || !game.apply(before, seat, move).ok) return;
        expect(game.legalMoves(before, seat)).toContainEqual(move);
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
    });

    test("hidden things change nobody's view or moves", () => {
      const chance = new Chance(namedSeed("redeal"));
      let changed = 0;
      for (const { before } of samples()) {
        const other = redeal(before, null, chance);
        if (JSON.stringify(other) !== JSON.stringify(before)) changed++;
        expect(pieces(other)).toEqual(pieces(before));
        expect(game.publicView(other)).toEqual(game.publicView(before));
        for (const seat of seats) {
          const same = redeal(before, seat, chance);
          expect(game.seatView(same, seat)).toEqual(game.seatView(before, seat));
          expect(game.legalMoves(same, seat)).toEqual(game.legalMoves(before, seat));
        }
      }
      expect(changed).toBeGreaterThan(0);
    });
  });
}
