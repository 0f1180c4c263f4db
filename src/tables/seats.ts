import { Recent } from "../recent.ts";
import { db } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import type { TableRef } from "./table.ts";

/** By person, the ids of their running tables. */
type Seating = Map<string, Set<string>>;

interface Known {
  loaded: Promise<Seating>;
  seating?: Seating;
}

const SERVERS_KEPT = 10_000;

const seat = (seating: Seating, user: string, table: string): unknown =>
  seating.set(user, (seating.get(user) ?? new Set<string>()).add(table));

/**
 * Whom each of a server's running shared tables names, in memory, so that a move can ask without a query. It is read once for
 * each server.
 */
export class Seats {
  private readonly servers = new Recent<Known>(SERVERS_KEPT);

  constructor(private readonly store: Store) {}

  /** False if this is known to be their only table. */
  mayHaveOthers({ scope, id }: TableRef, user: string): boolean {
    const seating = this.servers.get(scope)?.seating;
    const own = seating?.get(user);
    return !seating || (own !== undefined && own.size > Number(own.has(id)));
  }

  async of(scope: string, user: string): Promise<TableRef[]> {
    return Array.from((await this.known(scope).loaded).get(user) ?? [], (id) => ({ scope, id }));
  }

  /** After a stored change to whom a table names. An ended one names nobody. */
  note({ scope, id }: TableRef, before: string[], after: string[]): void {
    const update = (seating: Seating): void => {
      for (const user of before)
        if (seating.get(user)?.delete(id) && seating.get(user)?.size === 0) seating.delete(user);
      for (const user of after) seat(seating, user, id);
    };
    this.known(scope).loaded.then(update, () => {});
  }

  private known(scope: string): Known {
    const found = this.servers.get(scope);
    if (found) return found;
    const known: Known = {
      loaded: this.read(scope).then((seating) => {
        known.seating = seating;
        return seating;
      }),
    };
    known.loaded.catch(() => this.servers.delete(scope));
    this.servers.set(scope, known);
    return known;
  }

  private async read(scope: string): Promise<Seating> {
    const running = db
      .selectFrom("roost_tables")
      .select("id")
      .where((is) => is.and({ scope, ended: 0, solo: 0 }));
    const seats = db.selectFrom("roost_seats").select(["user_id", "table_id"]).where("scope", "=", scope);
    const seating: Seating = new Map();
    for (const row of await this.store.rows(seats.where("table_id", "in", running)))
      seat(seating, row.user_id, row.table_id);
    return seating;
  }
}
