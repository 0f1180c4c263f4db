import { HOUR, MINUTE, SECOND } from "../../time/clock.ts";
import type { PlayerTexts } from "./index.ts";

/** "45 s", "3 min 20 s", "2 h 5 min". */
export function duration(texts: PlayerTexts, ms: number): string {
  const rounded = Math.round(ms / SECOND) * SECOND;
  const minutes = Math.floor((rounded % HOUR) / MINUTE);
  if (rounded >= HOUR) return texts("duration-hours", { hours: Math.floor(rounded / HOUR), minutes });
  const seconds = (rounded % MINUTE) / SECOND;
  return minutes > 0 ? texts("duration-minutes", { minutes, seconds }) : texts("duration-seconds", { seconds });
}

/** Each client shows it in its own time zone: `f` is a date and time, `d` a date, `R` "2 days ago". */
export const timestamp = (time: number, style: "f" | "d" | "R"): string => `<t:${Math.floor(time / SECOND)}:${style}>`;

export const percent = (part: number, whole: number): string => `${whole > 0 ? Math.round((100 * part) / whole) : 0}%`;
