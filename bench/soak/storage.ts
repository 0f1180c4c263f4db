import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../../src/store/database.ts";
import { databaseAt, reading } from "../../src/store/open.ts";
import { startCluster } from "../../test/postgres/cluster.ts";
import { scratchFile } from "../support/processes.ts";

type Spell = readonly [begin: string[], end: string];

const SPELLS: Record<"sqlite" | "postgres", Record<"lock" | "refuse", Spell>> = {
  sqlite: {
    lock: [["BEGIN IMMEDIATE"], "ROLLBACK"],
    refuse: [
      ["CREATE TRIGGER fail BEFORE INSERT ON keyv BEGIN SELECT RAISE(ABORT, 'injected write failure'); END"],
      "DROP TRIGGER fail",
    ],
  },
  postgres: {
    lock: [["BEGIN", "LOCK TABLE keyv IN ACCESS EXCLUSIVE MODE"], "ROLLBACK"],
    refuse: [
      ['ALTER TABLE keyv ADD CONSTRAINT "injected write failure" CHECK (false) NOT VALID'],
      'ALTER TABLE keyv DROP CONSTRAINT "injected write failure"',
    ],
  },
};

/** The bot's database, as another program sees it and gets in its way. */
export class Storage {
  private lastSpell: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly location: string,
    private readonly cluster?: Awaited<ReturnType<typeof startCluster>>,
  ) {}

  static async create(kind: keyof typeof SPELLS): Promise<Storage> {
    if (kind === "sqlite") return new Storage(scratchFile("sqlite"));
    const cluster = await startCluster();
    process.on("exit", cluster.remove);
    return new Storage(await cluster.newDatabase(), cluster);
  }

  get isPostgres(): boolean {
    return this.cluster !== undefined;
  }

  /** On a fresh connection, so it sees only what has been committed. */
  async using<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return (await reading(await databaseAt(this.location), work)) as T;
  }

  /** Each shard's running time, as last saved. */
  async clocks(): Promise<number[]> {
    const sql = "SELECT uptime FROM roost_clocks ORDER BY shard";
    return (await this.using((connection) => connection.query<{ uptime: number }>(sql))).map(({ uptime }) => uptime);
  }

  lock(ms: number, meanwhile?: () => Promise<void>): Promise<void> {
    return this.cast("lock", ms, meanwhile);
  }

  refuseWrites(ms: number): Promise<void> {
    return this.cast("refuse", ms);
  }

  /** Resolves once nothing is in the bot's way. */
  settled(): Promise<unknown> {
    return this.lastSpell;
  }

  /** Several times over, so that some fall within a transaction. */
  async killConnections(): Promise<void> {
    const others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    await this.using(async (connection) => {
      for (let times = 0; times < 8; times++) {
        await connection.query(`SELECT pg_terminate_backend(pid) FROM ${others}`);
        await sleep(250);
      }
    });
  }

  async restart(downMs: number): Promise<void> {
    this.cluster?.crash();
    await sleep(downMs);
    this.cluster?.start();
  }

  private cast(spell: "lock" | "refuse", ms: number, meanwhile?: () => Promise<void>): Promise<void> {
    const [begin, end] = SPELLS[this.cluster ? "postgres" : "sqlite"][spell];
    const done = this.lastSpell.then(() =>
      this.using(async (connection) => {
        for (const sql of begin) await connection.query(sql);
        await Promise.all([sleep(ms), meanwhile?.()]);
        await connection.query(end);
      }),
    );
    this.lastSpell = done.catch(() => {});
    return done;
  }
}
