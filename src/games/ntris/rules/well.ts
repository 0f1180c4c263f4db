import { Chance, type Seed } from "../../../kit/rules.ts";
import type { Falling, Options, Tap, Well } from "../types.ts";
import {
  columnsFor,
  emptyRows,
  entering,
  fits,
  ROWS,
  roomBelow,
  rotated,
  settled,
  shifted,
  slid,
  widthOf,
} from "./grid.ts";
import { cellsOf, drawPiece } from "./pieces.ts";
import { CYCLE, fallEvery, RELAXED_TICK, rowsPerTick, SPELL } from "./speed.ts";

// The engine, shared by the bot and the arcade's page. The private functions replace the fields of a fresh copy.

const LIVES = 3;
const POINTS = { row: 10, line: 100, bonus: 200 };

export function newWell({ size, tempo }: Options, seed: Seed): Well {
  const chance = new Chance(seed);
  const rows = emptyRows(ROWS, columnsFor(size));
  const well: Well = {
    size,
    tempo,
    rows,
    piece: entering(rows, drawPiece(size, chance)),
    next: drawPiece(size, chance),
    chance: chance.save(),
    score: 0,
    lines: 0,
    lives: LIVES,
    time: 0,
    fallsAt: 0,
    spellAt: CYCLE - SPELL,
    saved: null,
    over: false,
    locked: 0,
    bonuses: 0,
    last: { cleared: [], bonus: false, lifeLost: false },
  };
  return { ...well, fallsAt: fallEvery(well) };
}

function endSpell(well: Well): void {
  well.saved = null;
  well.spellAt += CYCLE;
}

function beginSpell(well: Well): void {
  well.saved = { rows: well.rows, score: well.score, lines: well.lines };
  well.fallsAt = Math.min(well.fallsAt, well.time + fallEvery(well));
}

function enter(well: Well): void {
  const chance = new Chance(well.chance);
  well.piece = entering(well.rows, well.next);
  well.next = drawPiece(well.size, chance);
  well.chance = chance.save();
  if (well.saved && !fits(well.rows, well.piece)) {
    well.lives--;
    well.last = { cleared: [], bonus: false, lifeLost: true };
    // With the last life the game ends as it stands.
    if (well.lives > 0) Object.assign(well, well.saved);
    endSpell(well);
  }
  well.over = well.lives === 0 || !fits(well.rows, well.piece);
}

function lock(well: Well): void {
  const { rows, cleared } = settled(well.rows, well.piece);
  const bonus = cleared.length >= Math.max(2, cellsOf(well.piece).length - 1);
  well.rows = rows;
  well.lines += cleared.length;
  well.score += cleared.length * POINTS.line + (bonus ? POINTS.bonus : 0);
  well.lives += Number(bonus);
  well.bonuses += Number(bonus);
  well.locked++;
  well.last = { cleared, bonus, lifeLost: false };
  enter(well);
}

function moveTo(well: Well, piece: Falling, rowsDescended: number): void {
  well.piece = { ...piece, y: piece.y + rowsDescended };
  well.score += rowsDescended * POINTS.row;
}

function tick(well: Well): void {
  const room = roomBelow(well.rows, well.piece, rowsPerTick(well));
  if (room > 0) moveTo(well, well.piece, room);
  else lock(well);
  well.fallsAt = well.time + fallEvery(well);
}

/** When something next happens by itself: a tick, or the start or end of fast mode. */
export const nextEventAt = (well: Well): number => Math.min(well.fallsAt, well.spellAt + (well.saved ? SPELL : 0));

/** The well at a later time. It makes no difference in how many steps it gets there. */
export function advanced(before: Well, time: number): Well {
  if (before.over || time < before.time) return before;
  const well = { ...before };
  while (!well.over && nextEventAt(well) <= time) {
    well.time = nextEventAt(well);
    if (well.time === well.fallsAt) tick(well);
    else if (well.saved) endSpell(well);
    else beginSpell(well);
  }
  if (!well.over) well.time = time;
  return well;
}

const rotatedTimes = (rows: Well["rows"], piece: Falling | null, times: number): Falling | null =>
  piece && times > 0 ? rotatedTimes(rows, rotated(rows, piece), times - 1) : piece;

function steered({ rows, piece }: Well, tap: Tap): Falling | null {
  if (tap === "left" || tap === "right") return shifted(rows, piece, tap === "left" ? -1 : 1, 0);
  if (tap === "down") return fits(rows, piece, 0, 1) ? piece : null;
  if (tap === "drop") return piece;
  if (tap.startsWith("rotate")) return rotatedTimes(rows, piece, Number(tap.slice("rotate".length) || 1));
  const column = Number(tap.slice("column".length));
  return column <= widthOf(rows) ? slid(rows, piece, column - 1) : null;
}

/** The well after a move made at its present time; null if the move is illegal. */
export function tapped(before: Well, tap: Tap): Well | null {
  const piece = before.over ? null : steered(before, tap);
  if (!piece) return null;
  const well = { ...before };
  moveTo(well, piece, tap === "drop" ? roomBelow(well.rows, piece) : Number(tap === "down"));
  if (well.tempo === "relaxed") return advanced(well, well.time + RELAXED_TICK);
  // A drop brings the next tick forward, so that nobody waits for the piece to lock.
  if (tap === "drop") tick(well);
  return well;
}
