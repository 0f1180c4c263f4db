import Database from "libsql";
import { expect, test, vi } from "vitest";
import { db } from "../../src/store/schema.ts";
import { DAY } from "../../src/time/clock.ts";
import { dayOf } from "./claim.ts";
import { editOwn, eraseOwn, play, playAlone, start } from "./support.ts";

test("every query of the records is served by an index, on more than the server alone, and sorts nothing", async () => {
  const world = await start();
  const { ana, ben, cai, admin } = world;
  const [rows, write] = [vi.spyOn(world.roost.store, "rows"), vi.spyOn(world.roost.store, "write")];
  await editOwn(world, ana, { handle: "Robin" });
  await play(world, [ana, ben, cai], [0], [3, 2, 1], { contest: "best" });
  await playAlone(world, ben, 5, { contest: dayOf(world.clock.now()) });
  world.guild.leave(cai);
  for (const name of ["ranking", "admin players", "admin games", "admin finished"]) await world.command(admin, name);
  await world.command(ben, "ranking");
  for (const show of ["history", "server"]) await world.command(ana, "stats", { show });
  await world.press(ana, await world.command(ana, "profile"), "Export my data");
  await eraseOwn(world, ana);
  await world.advance(91 * DAY);

  const queries = [...rows.mock.calls.flat(), ...write.mock.calls.flat(2)].flatMap((query) =>
    "key" in query ? [] : query.compile(),
  );
  const database = new Database(world.databasePath);
  const plans = queries.flatMap(({ sql, parameters }) => {
    const steps = database.prepare(`EXPLAIN QUERY PLAN ${sql.replaceAll("$", "?")}`).all(parameters);
    return steps.map(({ detail }) => ({ sql, detail }));
  });
  database.close();
  expect(new Set(plans.map(({ sql }) => sql)).size).toBeGreaterThan(25);
  // Only the lists of a whole server may read all of its rows.
  const isWide = ({ sql, detail }) =>
    detail.endsWith("(scope=?)") && !/from "roost_(players|games)" where "scope" = \$1( order|$)/.test(sql);
  expect(plans.filter((step) => /^SCAN (keyv|roost)|TEMP B-TREE/.test(step.detail) || isWide(step))).toEqual([]);
});

test("a ranking reads the same from either end, ties included", async () => {
  const { store, records } = (await start()).roost;
  const rows = Array.from({ length: 37 }, (_, user) => ({
    scope: "1",
    user_id: String(100 + user),
    ranking: "all:wins",
    score: (user * 7) % 5,
  }));
  await store.write([db.insertInto("roost_scores").values(rows)]);
  const ranking = records.ranking("1", "all", "wins");
  const whole = await ranking.slice(0, rows.length);
  expect(whole.map(({ place }) => place)).toEqual(
    whole.map(({ score }) => 1 + rows.filter((row) => row.score > score).length),
  );
  for (let from = 0; from < 40; from++)
    expect(await ranking.slice(from, from + 15, rows.length)).toEqual(whole.slice(from, from + 15));
});
