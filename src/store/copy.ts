import { SetupError } from "../setup-error.ts";
import type { Backend, Connection } from "./backend.ts";
import { reading } from "./format.ts";

const PAGE = 400;

export type Progress = (copied: number, total: number) => void;

interface Row {
  key: string;
  value: string;
}

/** How many records match a LIKE pattern. */
export async function countKeys(connection: Connection, pattern: string): Promise<number> {
  const [row] = await connection.query<{ count: string }>("SELECT count(*) AS count FROM keyv WHERE key LIKE $1", [
    pattern,
  ]);
  return Number(row?.count);
}

async function copyRows(source: Connection, target: Connection, progress: Progress): Promise<number> {
  await Promise.all([source.begin(), target.begin()]);
  const total = await countKeys(source, "%");
  await target.query("DELETE FROM keyv");
  let copied = 0;
  for (let after = ""; copied < total; ) {
    const rows = await source.query<Row>(`SELECT key, value FROM keyv WHERE key > $1 ORDER BY key LIMIT ${PAGE}`, [
      after,
    ]);
    const places = rows.map((_, index) => `($${2 * index + 1}, $${2 * index + 2})`);
    await target.query(
      `INSERT INTO keyv (key, value) VALUES ${places.join(", ")}`,
      rows.flatMap(({ key, value }) => [key, value]),
    );
    after = (rows.at(-1) as Row).key;
    copied += rows.length;
    progress(copied, total);
  }
  await target.query("COMMIT");
  return total;
}

/**
 * Copies one moment of `source`, which may be in use, into `target`, which may not. It is one transaction, so a copy that
 * is interrupted changes nothing. Resolves to the number of records.
 */
export async function copyDatabase(
  source: Backend,
  target: Backend,
  replace: boolean,
  progress: Progress,
): Promise<number> {
  const copied = await reading(source, async (from) => {
    if (!replace && (await reading(target, async () => true))) {
      throw new SetupError(`${target.name} already has Roost's data: add --replace to overwrite all of it.`);
    }
    const { adapter } = await target.claim({ shards: null, onLost() {} });
    const to = (await target.connect()) as Connection;
    try {
      return await copyRows(from, to, progress);
    } finally {
      await to.close();
      await adapter.disconnect?.();
    }
  });
  if (copied === undefined) throw new SetupError(`${source.name} has no data of Roost's: check the name.`);
  return copied;
}
