import type { Person } from "../../discord/visit.ts";
import type { Seed } from "../../games/chance.ts";
import type { Level } from "../../games/computer.ts";
import { NO_SEAT, type Rules } from "../tabletop.ts";
import { firstPosition } from "./moves.ts";
import { type Decided, isPerson, type Player, type Refusal, type Setup, seatOf, type Table } from "./table.ts";

export type Place = Pick<Table, "scope" | "id" | "game" | "channel" | "language" | "obstacles">;

const seated = (id: string, name: string, level: Level | null): Player => ({
  id,
  name,
  level,
  moves: 0,
  missed: 0,
  presence: "here",
});

function computerAmong(players: readonly Player[], level: Level): Player {
  let number = 1;
  while (players.some(({ id }) => id === `computer${number}`)) number++;
  return seated(`computer${number}`, String(number), level);
}

export function newLobby(place: Place, host: Person, setup: Setup, computers: readonly Level[], now: number): Table {
  const players = [seated(host.id, host.name, null)];
  for (const level of computers) players.push(computerAmong(players, level));
  return {
    ...place,
    solo: false,
    creator: host.id,
    host: host.id,
    players,
    setup,
    play: null,
    ending: null,
    votes: [],
    activeAt: now,
    handled: [],
    version: 0,
    alarm: 0,
    parked: false,
  };
}

function closed(table: Table): Refusal | null {
  if (table.ending) return { refused: "over" };
  return table.play ? { refused: "started" } : null;
}

const closedTo = (table: Table, user: string): Refusal | null =>
  closed(table) ?? (table.host === user ? null : { refused: "hostOnly" });

export function joinLobby(table: Table, rules: Rules, person: Person): Decided {
  const refusal = closed(table);
  if (refusal) return refusal;
  if (seatOf(table, person.id) !== NO_SEAT) return { refused: "seated" };
  if (table.players.length >= rules.maxSeats) return { refused: "full" };
  return { ...table, players: [...table.players, seated(person.id, person.name, null)] };
}

export function addComputer(table: Table, rules: Rules, user: string, level: Level): Decided {
  const refusal = closedTo(table, user);
  if (refusal) return refusal;
  if (table.players.length >= rules.maxSeats) return { refused: "full" };
  return { ...table, players: [...table.players, computerAmong(table.players, level)] };
}

export const removeComputer = (table: Table, user: string, id: string): Decided =>
  closedTo(table, user) ?? {
    ...table,
    players: table.players.filter((player) => isPerson(player) || player.id !== id),
  };

export const chooseFirst = (table: Table, user: string, id: string): Decided =>
  closedTo(table, user) ?? { ...table, setup: { ...table.setup, first: seatOf(table, id) === NO_SEAT ? null : id } };

export function allowHints(table: Table, user: string, hints: boolean): Decided {
  if (table.ending) return { refused: "over" };
  return table.host === user ? { ...table, setup: { ...table.setup, hints } } : { refused: "hostOnly" };
}

/** A game that one person can play alone is played alone in private, not at a table. */
export const leastSeats = (rules: Rules): number => Math.max(2, rules.minSeats);

export function start(table: Table, rules: Rules, user: string, seed: Seed, now: number): Decided {
  const refusal = closedTo(table, user);
  if (refusal) return refusal;
  return table.players.length < leastSeats(rules) ? { refused: "tooFew" } : dealt(table, rules, seed, now);
}

export function newSoloGame(
  place: Place,
  rules: Rules,
  person: Person,
  options: unknown,
  seed: Seed,
  now: number,
): Table {
  const lobby = newLobby(place, person, { options, pace: "none", hints: true, first: null }, [], now);
  return dealt({ ...lobby, solo: true, obstacles: [] }, rules, seed, now);
}

function dealt(table: Table, rules: Rules, seed: Seed, now: number): Table {
  return {
    ...table,
    play: {
      seed,
      open: firstPosition(table, rules, seed),
      secret: null,
      logged: 0,
      logTail: [],
      startedAt: now,
      movedAt: now,
      played: 0,
      turnStartedAt: now,
      midTurn: false,
      urgency: "fresh",
    },
  };
}
