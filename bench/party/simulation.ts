import { TILES } from "../../src/games/party/board.ts";
import { party } from "../../src/games/party/rules/index.ts";
import { type State, upTo } from "../../src/games/party/rules/state.ts";
import { CARDS, DUELS, type Event, MINIGAMES, type Purse, STAR_PRICE } from "../../src/games/party/types.ts";
import { LEVELS, type Level, winnersAt } from "../../src/kit/rules.ts";
import { type Change, computerGame } from "./computer-game.ts";

/** Wins at tables of one size. A shared victory is split. */
export interface Wins {
  games: number;
  bySeat: number[];
  /** From the player who rolls first. */
  byOrder: number[];
}

export interface Simulation {
  changes: number;
  /** How often each tile was stopped on, and each event, duel and minigame came up. */
  seen: Map<string, number>;
  unseen: string[];
  wins: Map<number, Wins>;
}

const EVERYTHING = [
  ...TILES.map(({ id }) => `tile ${id}`),
  ...Object.keys(CARDS).map((card) => `event ${card}`),
  ...DUELS.map((kind) => `duel ${kind}`),
  ...MINIGAMES.map((kind) => `minigame ${kind}`),
];

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function nameOf(event: Event): string | null {
  if (event.type === "stopped") return `tile ${event.tile}`;
  if (event.type === "drew") return `event ${event.card}`;
  if (event.type === "duelEnded") return `duel ${event.kind}`;
  return event.type === "minigameEnded" ? `minigame ${event.kind}` : null;
}

/** What an event brings into the game or takes out of it. For a transfer that is nothing. */
function minted(event: Event, what: keyof Purse): number {
  if (event.type === "metStar" && event.outcome === "bought") return what === "stars" ? 1 : -STAR_PRICE;
  if (what === "stars")
    return event.type !== "drew" ? 0 : event.card === "twoStars" ? 2 : event.card === "fiveStars" ? 5 : 0;
  if (event.type === "stopped") return event.coins;
  return event.type === "duelEnded" || event.type === "minigameEnded" ? sum(event.coins) : 0;
}

/** Throws if a purse is negative, or if the totals moved by anything but tiles, prizes, purchases and gifts of stars. */
export function audit({ before, after, events }: Change): void {
  for (const what of ["coins", "stars"] as const) {
    const total = ({ players }: State): number => sum(players.map((player) => player[what]));
    if (after.players.some((player) => !(player[what] >= 0))) throw new Error(`Negative ${what}`);
    if (total(after) - total(before) !== sum(events.map((event) => minted(event, what))))
      throw new Error(`The ${what} are not conserved by ${JSON.stringify(events)}`);
  }
}

/** Games of 10 rounds between computers of one level, in turn at each table size, junction mode and level. */
export function simulate(games: number): Simulation {
  const seen = new Map<string, number>();
  const wins = new Map<number, Wins>();
  let changes = 0;
  for (const game of upTo(games)) {
    const seats = 2 + (game % 3);
    const options = { rounds: 10, junctions: game % 2 === 0 ? "choose" : "switches" } as const;
    const levels = Array<Level>(seats).fill(LEVELS[Math.floor(game / 6) % LEVELS.length] as Level);
    let last!: State;
    for (const change of computerGame(`simulation ${game}`, options, levels)) {
      audit(change);
      for (const name of change.events.map(nameOf)) if (name) seen.set(name, (seen.get(name) ?? 0) + 1);
      last = change.after;
      changes++;
    }
    const tally = wins.get(seats) ?? { games: 0, bySeat: Array(seats).fill(0), byOrder: Array(seats).fill(0) };
    const winners = winnersAt(party.outcome(last)?.places ?? []);
    for (const seat of winners) {
      tally.bySeat[seat] += 1 / winners.length;
      tally.byOrder[(seat - last.first + seats) % seats] += 1 / winners.length;
    }
    wins.set(seats, { ...tally, games: tally.games + 1 });
  }
  return { changes, seen, unseen: EVERYTHING.filter((name) => !seen.has(name)), wins };
}
