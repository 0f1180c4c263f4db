import type { Roost } from "../roost.ts";
import { isPerson, type Table, type TableRef } from "../tables/model/table.ts";
import { LANGUAGES } from "../texts/catalogue.ts";
import { listAsEnded } from "./history.ts";
import type { Draft } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";
import { keepingOnly } from "./model/anonymous.ts";
import { award, type Badge, badgesOf } from "./model/badges.ts";
import { addResult, contestOf, totalsIn } from "./model/career.ts";
import { type Skill, shownRating, skillsAfter } from "./model/ratings.ts";
import { type Result, resultsOf } from "./model/results.ts";
import { addGame, type ServerTotals } from "./model/server-totals.ts";
import type { Mark, Tally } from "./model/tally.ts";
import { careerOf, contestMeasure, saveCareer, standingOf } from "./rankings.ts";
import { settingsOf } from "./server-settings.ts";

interface Count {
  draft: Draft;
  game: string;
  badges: Badge[];
  at: number;
}

async function credit({ draft, game, badges, at }: Count, result: Result, skill?: Skill): Promise<Partial<Mark>> {
  const before = await careerOf(draft, result.user);
  const { career, earned } = award(addResult(before, game, result, skill), badges, at);
  await saveCareer(draft, result.user, career);
  return {
    rating: skill && [shownRating(totalsIn(before, game).skill), shownRating(skill)],
    earned: earned.map(({ emoji, name }) => ({
      emoji,
      name: Object.fromEntries(LANGUAGES.map((language) => [language, name(language)])),
    })),
  };
}

async function placeInContest({ draft, game }: Count, result: Result): Promise<Mark["contest"]> {
  const id = contestOf(result)?.id;
  const standing = id && (await standingOf(draft, result.user, game, contestMeasure(id)));
  return id && standing ? { id, place: standing.place, of: standing.of } : undefined;
}

/** Only `users` are credited: anyone else was erased while the game ran. */
async function tallyUp(count: Count, table: Table, results: Result[], users: string[]): Promise<Tally> {
  const { draft, game, at } = count;
  const careers = await Promise.all(results.map(({ user }) => careerOf(draft, user)));
  const skills = skillsAfter(
    results,
    careers.map((career) => totalsIn(career, game).skill),
  );
  const credits: Partial<Mark>[] = [];
  for (const [index, result] of results.entries()) {
    credits.push(users.includes(result.user) ? await credit(count, result, skills?.[index]) : {});
  }
  const marks = table.players.map((): Mark | null => null);
  for (const [index, result] of results.entries()) {
    const { seat, won, forfeited, points, moves } = result;
    const contest = await placeInContest(count, result);
    marks[seat] = { won, forfeited, points, moves, contest, earned: [], ...credits[index] };
  }
  if (results.length > 0) {
    draft.set(keys.serverTotals, addGame((await draft.get<ServerTotals>(keys.serverTotals)) ?? {}, game, results));
  }
  return { at, marks };
}

/** Counts a table that has ended, exactly once: its tally is stored in the same write as all that it changes. */
export function countTable(roost: Roost, ref: TableRef): Promise<void> {
  const { ledger, tables, tabletops, store } = roost;
  return ledger.run(ref.scope, async (draft) => {
    const table = await tables.get(ref);
    if (!table?.ending || table.tally) return;
    const users: string[] = [];
    for (const { id } of table.players.filter(isPerson)) if (await draft.get(keys.profile(id))) users.push(id);
    const badges = badgesOf(tabletops.all, await settingsOf(store, ref.scope));
    const count = { draft, game: table.game, badges, at: roost.clock.now() };
    const tally = await tallyUp(count, table, resultsOf(table, tabletops.of(table)), users);
    const counted = (current: Table): Table => keepingOnly({ ...current, tally }, users);
    await listAsEnded(draft, counted(table), users);
    await draft.commitWith((entries) => tables.amend(ref, counted, entries));
  });
}
