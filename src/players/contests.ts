import type { PrivateScreen } from "../discord/screen.ts";
import type { Visit } from "../discord/visit.ts";
import type { Tabletop } from "../tables/tabletop.ts";
import { usedAttempt } from "./attempts.ts";
import { contestMeasure, type Standing, standingOf } from "./rankings.ts";
import { Desk } from "./screens/desk.ts";
import { rankingScreen } from "./screens/ranking.ts";

// What a game's own commands may ask about its contests.

export const contestScreen = (visit: Visit, { id }: Tabletop, contest: string): Promise<PrivateScreen> =>
  Desk.read(visit, (desk) => rankingScreen(desk, id, contestMeasure(contest)));

/** For a control that opens the ranking in a new private message. */
export const contestButtonId = (game: string, contest: string): string =>
  `ranking:open:${game}:${contestMeasure(contest)}`;

export const contestPlace = (visit: Visit, { id }: Tabletop, contest: string): Promise<Standing | null> =>
  Desk.read(visit, ({ draft, user }) => standingOf(draft, user, id, contestMeasure(contest)));

/** Whether this person has used their one attempt, even if they have erased their data since. */
export const hasAttempted = (visit: Visit, { id }: Tabletop, contest: string): Promise<boolean> =>
  Desk.read(visit, ({ draft, user }) => usedAttempt(draft, user, id, contest));
