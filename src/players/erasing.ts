import { setImmediate as breathe } from "node:timers/promises";
import type { Roost } from "../roost.ts";
import { end } from "../tables/model/ending.ts";
import type { Table } from "../tables/model/table.ts";
import { updateTraces } from "./attempts.ts";
import { countTable } from "./counting.ts";
import type { Draft } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";
import { Ladder } from "./ledger/ladder.ts";
import { keepingOnly } from "./model/anonymous.ts";
import { NO_CAREER } from "./model/career.ts";
import { type Profile, removeProfile } from "./profiles.ts";
import { careerOf, leaveContest, saveCareer } from "./rankings.ts";

async function endSoloGames(roost: Roost, scope: string, user: string): Promise<void> {
  for (const { id } of roost.tabletops.all) {
    const table = await roost.tables.soloOf(scope, id, user);
    if (!table) continue;
    await roost.delivery.of(table).panel(user).close();
    await roost.tables.change(table, (current) => end(current, "cancelled", roost.uptime.now()));
    await countTable(roost, table);
  }
}

/** A solo game goes altogether, and a shared one stays for the others. False once none is left. */
async function leaveOneTable(roost: Roost, draft: Draft, user: string): Promise<boolean> {
  const history = new Ladder(draft, keys.history(user));
  const [rung] = await history.slice(0, 1);
  if (!rung) return false;
  await history.remove(rung);
  const table = await roost.tables.get({ scope: draft.scope, id: rung[1] });
  if (table && !table.solo) {
    const others = table.players.map(({ id }) => id).filter((id) => id !== user);
    const anonymous = (current: Table): Table => keepingOnly(current, others);
    await draft.commitWith((entries) => roost.tables.amend(table, anonymous, entries));
  } else {
    if (table) await roost.tables.forget(table);
    await new Ladder(draft, keys.finished).remove(rung);
    await draft.commit();
  }
  return true;
}

async function leaveOneContest(draft: Draft, user: string): Promise<boolean> {
  for (const [game, { contests }] of Object.entries((await careerOf(draft, user)).games)) {
    const [id] = Object.keys(contests);
    if (id === undefined) continue;
    await leaveContest(draft, user, game, id);
    await draft.commit();
    return true;
  }
  return false;
}

/** False once nothing of them is left. */
async function eraseSome(roost: Roost, draft: Draft, { id, serial }: Profile): Promise<boolean> {
  const profile = await draft.get<Profile>(keys.profile(id));
  if (profile?.serial !== serial) return false;
  if ((await leaveOneTable(roost, draft, id)) || (await leaveOneContest(draft, id))) return true;
  await saveCareer(draft, id, NO_CAREER);
  await updateTraces(roost, draft, profile);
  await removeProfile(draft, profile);
  await draft.commit();
  return false;
}

/**
 * Removes a player from a server's records, in small steps between which the server's other work goes on. The profile
 * goes last, so an erasure that a crash cut short can be asked for again. Shared games that are running go on, and
 * lose the name when they are counted.
 */
export async function erase(roost: Roost, scope: string, profile: Profile): Promise<void> {
  await endSoloGames(roost, scope, profile.id);
  while (await roost.ledger.run(scope, (draft) => eraseSome(roost, draft, profile))) await breathe();
}
