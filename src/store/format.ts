import { SetupError } from "../setup-error.ts";
import type { Backend, Connection } from "./backend.ts";

/** Raise it, with a migration, whenever an older release could misread what is stored. */
export const FORMAT = 1;
export const FORMAT_KEY = "format";

/** Nothing if the database is empty. It only reads, so one from a newer release is refused untouched. */
async function checkFormat(backend: Backend, connection: Connection): Promise<number | undefined> {
  const [row] = await connection.query<{ value: string }>("SELECT value FROM keyv WHERE key = $1", [FORMAT_KEY]);
  if (!row) return undefined;
  const format = Number(/^\{"value":(\d+)\}$/.exec(row.value)?.[1]);
  if (format <= FORMAT) return format;
  throw new SetupError(`${backend.name} was written by a newer Roost: upgrade Roost, or use another database.`);
}

/** Runs `work` on a connection of its own, if Roost has ever used this database. */
export async function reading<T>(
  backend: Backend,
  work: (connection: Connection, format: number) => Promise<T>,
): Promise<T | undefined> {
  const connection = await backend.connect();
  try {
    const format = connection && (await checkFormat(backend, connection));
    return connection && format ? await work(connection, format) : undefined;
  } finally {
    await connection?.close();
  }
}
