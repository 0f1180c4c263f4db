import type { Contests } from "../../kit/game.ts";
import { DAY } from "../../kit/rules.ts";
import type { PublicView } from "./rules/views.ts";
import { TEXTS } from "./screens/phrases.ts";

/** How many days' rankings are on offer. */
const DAYS_KEPT = 7;
/** A contest's score packs the result, the points and the moves, each into its own digits. */
const FIELD = 100_000;

/** The UTC date, such as 2027-01-31. */
export const dayOf = (now: number): string => new Date(now).toISOString().slice(0, 10);

/** Wins come first, then the most points, then the fewest moves. */
export const dailyScore = ({ result, score, moves }: PublicView): number =>
  (Number(result === "won") * FIELD + score) * FIELD + Math.max(0, FIELD - 1 - moves);

export const contests: Contests = {
  current: (now) => Array.from({ length: DAYS_KEPT }, (_, ago) => dayOf(now - ago * DAY)),
  title: (day, language) => TEXTS.in(language)("table-daily", { day }),
  formatScore(packed, language) {
    const t = TEXTS.in(language);
    const figures = [
      t("table-points", { count: Math.floor(packed / FIELD) % FIELD }),
      t("table-moves", { count: FIELD - 1 - (packed % FIELD) }),
    ];
    return [...(packed >= FIELD ** 2 ? [t("table-won-shared")] : []), ...figures].join(" · ");
  },
};
