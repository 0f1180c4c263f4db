import { setImmediate } from "node:timers/promises";
import type { Visit } from "../../../discord/visit.ts";
import { hasAttempted } from "../../../players/contests.ts";
import type { Roost } from "../../../roost.ts";
import { refuseInPanel } from "../../../tables/handlers/playing.ts";
import { type Deal, openSolo } from "../../../tables/handlers/solo.ts";
import type { TableVisit } from "../../../tables/handlers/table-visit.ts";
import { playingSeat } from "../../../tables/model/moves.ts";
import { leave } from "../../../tables/model/presence.ts";
import type { Play, Table } from "../../../tables/model/table.ts";
import { KeyedQueue } from "../../../work/keyed-queue.ts";
import type { Seed } from "../../chance.ts";
import { secretSeed } from "../../seeds.ts";
import { dayOf } from "../daily.ts";
import type { Draw } from "../rules/layout.ts";
import type { Options, State } from "../rules/state.ts";
import { TEXTS } from "../screens/phrases.ts";
import { solitaireTabletop as tabletop } from "../tabletop.ts";
import work, { type Job } from "../worker.ts";

const DAILY_DRAW = 1;

export const stateOf = (table: Table): State => (table.play as Play).open.state as State;

const queue = new KeyedQueue();

/**
 * A deal takes a few milliseconds, so nobody is turned away when the workers are full. It is then found here, one
 * deal to a turn of the event loop, which leaves time to answer or defer everything else.
 */
function winnableSeed({ workers }: Roost, secret: string, draw: Draw): Promise<Seed> {
  const job: Job = { type: "deal", secret, draw };
  if (!workers.full) return workers.run(tabletop.id, job);
  return queue.run("overflow", () => setImmediate().then(() => work(job) as Seed));
}

export async function deal({ roost }: Visit, options: Options): Promise<Deal> {
  return {
    options,
    seed: options.deal === "any" ? secretSeed() : await winnableSeed(roost, secretSeed().join(), options.draw),
  };
}

/** It follows from the store's secret. A server keeps it, so that an upgraded solver cannot change it before midnight. */
async function dailySeed({ roost, scope }: Visit, day: string): Promise<Seed> {
  const key = `${scope}:solitaire:daily`;
  const kept = await roost.store.get<{ day: string; seed: Seed }>(key);
  if (kept?.day === day) return kept.seed;
  const seed = await winnableSeed(roost, `${roost.store.secret} solitaire ${day}`, DAILY_DRAW);
  await roost.store.write([{ key, value: { day, seed } }]);
  return seed;
}

export function openDaily(visit: Visit, auto: boolean): Promise<unknown> {
  const day = dayOf(visit.roost.clock.now());
  const dealDaily = async (): Promise<Deal> => {
    const seed = await dailySeed(visit, day);
    // Asked last, so that no other game of this player can come and go before this one opens.
    const ranked = !(await hasAttempted(visit, tabletop, day));
    return { seed, options: { draw: DAILY_DRAW, auto, deal: "winnable", daily: { day, ranked } } satisfies Options };
  };
  return openSolo(visit, tabletop, dealDaily, (at) =>
    at.showPanel({}, stateOf(at.table).options.daily?.ranked ? "" : `ℹ️ ${TEXTS.in(visit.language)("panel-practice")}`),
  );
}

/** A fresh deal with the settings that the last game ended with. It is never the daily one. */
export function playAgain({ visit, table }: TableVisit): Promise<unknown> {
  const { options, now } = stateOf(table);
  return openSolo(visit, tabletop, () => deal(visit, { draw: now.draw, auto: now.auto, deal: options.deal }));
}

/** Gives the game up, and opens its deal again as a new one. `step` is null for a command. */
export async function restart(at: TableVisit, step: number | null): Promise<unknown> {
  const refusal = await at.change((table, now) => {
    const found = playingSeat(table, at.user);
    if ("refused" in found) return found;
    if (step !== null && step !== stateOf(table).step) return { refused: "stale" };
    return stateOf(table).moves === 0 ? table : leave(table, at.user, now);
  });
  if (refusal) return refuseInPanel(at, refusal);
  if (!at.table.ending) return at.showPanel({}, TEXTS.in(at.visit.language)("panel-at-start"));
  const { options, now, assisted } = stateOf(at.table);
  const daily = options.daily && { day: options.daily.day, ranked: false };
  const again: Options = { ...options, auto: now.auto, assisted, daily };
  return openSolo(at.visit, tabletop, async () => ({ options: again, seed: (at.table.play as Play).seed }));
}
