import type { Draft } from "./draft.ts";

export type Rung = readonly [score: number, id: string];

/** A node's first rung, exactly (so a removed id lingers nowhere), its number, and how many rungs are under it. */
type Branch = readonly [score: number, id: string, node: number, size: number];
type Row = Rung | Branch;

interface Root {
  /** 0 while `rows` are the rungs themselves. */
  height: number;
  rows: readonly Row[];
  nextNode: number;
}

const WIDTH = 64;
/** From here on the root grows wider instead, which bounds the keys that one change writes. */
const MAX_HEIGHT = 2;
const EMPTY: Root = { height: 0, rows: [], nextNode: 0 };

const precedes = (a: Row, b: Row): boolean => a[0] > b[0] || (a[0] === b[0] && a[1] < b[1]);
const sizeOf = (rows: readonly Row[]): number => rows.reduce((sum, row) => sum + (row[3] ?? 1), 0);

/** The last row that does not come after `rung`, or -1. */
const indexFor = (rows: readonly Row[], rung: Rung): number => rows.findLastIndex((row) => !precedes(rung, row));

/** A sorted list in stored keys, highest score first, that finds a page or a place in three reads: a counted B-tree. */
export class Ladder {
  constructor(
    private readonly draft: Draft,
    private readonly key: string,
    private readonly width: number = WIDTH,
  ) {}

  async size(): Promise<number> {
    return sizeOf((await this.root()).rows);
  }

  /** How many rungs come before this one, whether or not it is there. */
  async countBefore(rung: Rung): Promise<number> {
    let { height, rows } = await this.root();
    let count = 0;
    for (; height > 0; height--) {
      const index = Math.max(0, indexFor(rows, rung));
      count += sizeOf(rows.slice(0, index));
      rows = await this.rowsOf(rows[index] as Branch);
    }
    return count + rows.filter((row) => precedes(row, rung)).length;
  }

  countAbove(score: number): Promise<number> {
    return this.countBefore([score, ""]);
  }

  async slice(start: number, end: number): Promise<Rung[]> {
    const { height, rows } = await this.root();
    return this.sliceOf(rows, height, start, end);
  }

  add(rung: Rung): Promise<void> {
    return this.change(rung, true);
  }

  remove(rung: Rung): Promise<void> {
    return this.change(rung, false);
  }

  private async root(): Promise<Root> {
    return (await this.draft.get<Root>(this.key)) ?? EMPTY;
  }

  private nodeKey(node: number): string {
    return `${this.key}#${node}`;
  }

  private async rowsOf([, , node]: Branch): Promise<readonly Row[]> {
    const rows = await this.draft.get<Row[]>(this.nodeKey(node));
    if (!rows) throw new Error(`${this.nodeKey(node)} is missing`);
    return rows;
  }

  private async sliceOf(rows: readonly Row[], height: number, start: number, end: number): Promise<Rung[]> {
    if (height === 0) return rows.slice(Math.max(0, start), Math.max(0, end)) as Rung[];
    const rungs: Rung[] = [];
    let passed = 0;
    for (const branch of rows as Branch[]) {
      if (passed < end && passed + branch[3] > start) {
        rungs.push(...(await this.sliceOf(await this.rowsOf(branch), height - 1, start - passed, end - passed)));
      }
      passed += branch[3];
    }
    return rungs;
  }

  private async change(rung: Rung, present: boolean): Promise<void> {
    const root = { ...(await this.root()) };
    const rows = await this.changed(root, root.rows, root.height, rung, present);
    if (rows === root.rows) return;
    if (rows.length === 0) return this.draft.remove(this.key);
    const grows = root.height < MAX_HEIGHT && this.mustSplit(rows);
    root.rows = grows ? this.split(root, root.nextNode++, rows, rung) : rows;
    this.draft.set(this.key, { ...root, height: root.height + Number(grows) });
  }

  /** The same array if nothing changes. Nodes are never merged, only dropped when empty: the height is bounded anyway. */
  private async changed(
    root: Root,
    rows: readonly Row[],
    height: number,
    rung: Rung,
    present: boolean,
  ): Promise<readonly Row[]> {
    const found = indexFor(rows, rung);
    if (height === 0) {
      const isThere = found >= 0 && !precedes(rows[found] as Row, rung);
      if (isThere === present) return rows;
      return present ? rows.toSpliced(found + 1, 0, rung) : rows.toSpliced(found, 1);
    }
    const index = Math.max(0, found);
    const branch = rows[index] as Branch;
    const before = await this.rowsOf(branch);
    const after = await this.changed(root, before, height - 1, rung, present);
    if (after === before) return rows;
    const branches = this.mustSplit(after) ? this.split(root, branch[2], after, rung) : this.keep(branch[2], after);
    return rows.toSpliced(index, 1, ...branches);
  }

  private mustSplit(rows: readonly Row[]): boolean {
    return rows.length > this.width && this.draft.splitsLeft-- > 0;
  }

  /** Lists by time grow only at the front, so a split there leaves a full node behind, not a half-empty one. */
  private split(root: Root, node: number, rows: readonly Row[], added: Rung): Branch[] {
    const cut = indexFor(rows, added) === 0 ? Math.max(1, rows.length - this.width) : rows.length >> 1;
    return [...this.keep(node, rows.slice(0, cut)), ...this.keep(root.nextNode++, rows.slice(cut))];
  }

  private keep(node: number, rows: readonly Row[]): Branch[] {
    const [first] = rows;
    if (first) this.draft.set(this.nodeKey(node), rows);
    else this.draft.remove(this.nodeKey(node));
    return first ? [[first[0], first[1], node, sizeOf(rows)]] : [];
  }
}
