import type { Roost } from "../roost.ts";
import type { Table } from "../tables/model/table.ts";
import type { Draft } from "./ledger/draft.ts";
import { digest, keys } from "./ledger/keys.ts";
import type { Profile } from "./profiles.ts";

/** An erased player's attempt at a contest that is still open. Without it, erasing would give them another. */
interface Trace {
  game: string;
  contest: string;
  digest: string;
}

export const isOpen = ({ tabletops, clock }: Roost, game: string, contest: string): boolean =>
  tabletops.all.some(({ id, records }) => id === game && records.contests?.current(clock.now()).includes(contest));

const tracesIn = async (draft: Draft): Promise<Trace[]> => (await draft.get<Trace[]>(keys.erasedAttempts)) ?? [];

const traceOf = (draft: Draft, user: string, game: string, contest: string): Trace => ({
  game,
  contest,
  digest: digest(draft.scope, user, game, contest),
});

/** Adds an erased player's attempts, if there is one, and drops those at contests that have closed. */
export async function updateTraces(roost: Roost, draft: Draft, erased?: Profile): Promise<void> {
  const stored = await tracesIn(draft);
  const added = erased ? Object.entries(erased.attempts).map((attempt) => traceOf(draft, erased.id, ...attempt)) : [];
  const kept = [...stored, ...added].filter(({ game, contest }) => isOpen(roost, game, contest));
  if (kept.length === stored.length && added.length === 0) return;
  if (kept.length > 0) draft.set(keys.erasedAttempts, kept);
  else draft.remove(keys.erasedAttempts);
}

export async function noteAttempt(roost: Roost, draft: Draft, table: Table): Promise<void> {
  const contest = roost.tabletops.of(table).records.attempt?.(table.setup.options);
  const profile = await draft.get<Profile>(keys.profile(table.host));
  if (!contest || !profile) return;
  draft.set(keys.profile(profile.id), { ...profile, attempts: { ...profile.attempts, [table.game]: contest } });
}

export async function usedAttempt(draft: Draft, user: string, game: string, contest: string): Promise<boolean> {
  if ((await draft.get<Profile>(keys.profile(user)))?.attempts[game] === contest) return true;
  const theirs = traceOf(draft, user, game, contest);
  return (await tracesIn(draft)).some((trace) => trace.digest === theirs.digest);
}
