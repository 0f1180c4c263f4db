import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../src/players/ledger/draft.ts";
import { Ladder, type Rung } from "../../src/players/ledger/ladder.ts";

function memory() {
  const stored = new Map<string, string>();
  const store = {
    reads: 0,
    async get(key: string) {
      store.reads++;
      return JSON.parse(stored.get(key) ?? "null");
    },
    async write(entries) {
      for (const { key, value } of entries) stored.set(key, JSON.stringify(value));
    },
    async remove(keys: string[]) {
      for (const key of keys) stored.delete(key);
    },
  };
  return { stored, store };
}

const order = (a: Rung, b: Rung) => b[0] - a[0] || Number(a[1] > b[1]) - Number(a[1] < b[1]);
const rung = fc.tuple(fc.integer({ min: -2, max: 6 }), fc.constantFrom(..."abcdefgh"));
const change = fc.record({ rung, add: fc.constantFrom(true, true, false), splits: fc.nat(3) });

test("a ladder agrees with a sorted array, and leaves no key once it is empty", async () => {
  const property = fc.asyncProperty(
    fc.array(change, { maxLength: 120, size: "max" }),
    fc.integer({ min: 2, max: 5 }),
    async (changes, width) => {
      const { stored, store } = memory();
      let model: Rung[] = [];
      const apply = async (rung: Rung, add: boolean, splits: number) => {
        const draft = new Draft(store, "s", splits);
        await new Ladder(draft, "k", width)[add ? "add" : "remove"](rung);
        await draft.commit();
        model = [...model.filter((other) => order(other, rung) !== 0), ...(add ? [rung] : [])].sort(order);
        const ladder = new Ladder(new Draft(store, "s"), "k", width);
        const before = model.filter((other) => order(other, rung) < 0).length;
        expect([
          await ladder.size(),
          await ladder.countBefore(rung),
          await ladder.countAbove(rung[0]),
          await ladder.slice(before, before + 7),
        ]).toEqual([
          model.length,
          before,
          model.filter(([score]) => score > rung[0]).length,
          model.slice(before, before + 7),
        ]);
        if (!add) expect([...stored.values()].join()).not.toContain(JSON.stringify(rung).slice(0, -1));
      };
      for (const { rung, add, splits } of changes) await apply(rung, add, splits);
      expect(await new Ladder(new Draft(store, "s"), "k", width).slice(0, 1000)).toEqual(model);
      while (model.length > 0) await apply(model[model.length >> 1], false, 1);
      expect([...stored.keys()]).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test("however long it grows, a place takes three reads", async () => {
  const { store } = memory();
  const draft = new Draft(store, "s", Infinity);
  for (let score = 0; score < 3000; score++) await new Ladder(draft, "k", 4).add([(score * 7) % 3000, "id"]);
  await draft.commit();
  store.reads = 0;
  expect(await new Ladder(new Draft(store, "s"), "k", 4).countAbove(1000)).toBe(1999);
  expect(store.reads).toBe(3);
});
