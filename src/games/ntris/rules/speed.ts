import { MINUTE, SECOND } from "../../../kit/rules.ts";
import type { Well } from "../types.ts";

const LINES_PER_LEVEL = 9;
export const CYCLE = 25 * SECOND;
export const SPELL = 5 * SECOND;
/** How long before fast mode the player is warned. */
export const WARNING = 5 * SECOND;
export const RACE = 3 * MINUTE;
/** In the relaxed tempo a move puts the well's clock on by this much, so fast mode takes 5 ticks of every 25. */
export const RELAXED_TICK = SECOND;

const CHAT_SLOWNESS = 4;
const RELAXED_FAST_ROWS = 3;

export const levelOf = ({ lines }: Pick<Well, "lines">): number => 1 + Math.floor(lines / LINES_PER_LEVEL);

/** The time between two ticks. */
export function fallEvery(well: Well): number {
  if (well.tempo === "relaxed") return RELAXED_TICK;
  const normal = Math.max(100, 800 - 100 * levelOf(well));
  const fast = normal === 100 ? 50 : 100;
  return (well.saved ? fast : normal) * (well.tempo === "chat" ? CHAT_SLOWNESS : 1);
}

/** Without a clock ticks cannot come sooner, so fast mode makes each one go further. */
export const rowsPerTick = (well: Well): number => (well.tempo === "relaxed" && well.saved ? RELAXED_FAST_ROWS : 1);

export type Phase = "normal" | "warning" | "fast";

/** Where a well stands in the cycle, and when fast mode next begins or ends. */
export function phaseOf({ time, spellAt }: Pick<Well, "time" | "spellAt">): { phase: Phase; until: number } {
  if (time >= spellAt) return { phase: "fast", until: spellAt + SPELL };
  return { phase: time >= spellAt - WARNING ? "warning" : "normal", until: spellAt };
}
