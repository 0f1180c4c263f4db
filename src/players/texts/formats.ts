import { HOUR, MINUTE, SECOND } from "../../time/clock.ts";

/** "45 s", "3 min 20 s", "2 h 5 min": the same in all our languages. */
export function duration(ms: number): string {
  const rounded = Math.round(ms / SECOND) * SECOND;
  const minutes = Math.floor((rounded % HOUR) / MINUTE);
  if (rounded >= HOUR) return `${Math.floor(rounded / HOUR)}\u00a0h\u00a0${minutes}\u00a0min`;
  const seconds = `${(rounded % MINUTE) / SECOND}\u00a0s`;
  return minutes > 0 ? `${minutes}\u00a0min\u00a0${seconds}` : seconds;
}

/** Each client shows it in its own time zone: `f` is a date and time, `d` a date, `R` "2 days ago". */
export const timestamp = (time: number, style: "f" | "d" | "R"): string => `<t:${Math.floor(time / SECOND)}:${style}>`;

export const percent = (part: number, whole: number): string => `${whole > 0 ? Math.round((100 * part) / whole) : 0}%`;
