import type { Roost } from "../../roost.ts";
import type { Table, TableRef } from "../model/table.ts";
import { Board } from "./board.ts";
import { Panel, WATCHED_FOR } from "./panel.ts";
import { Ping } from "./ping.ts";

/** The messages of one table. */
export class Posts {
  readonly board: Board;
  private readonly ref: TableRef;
  private readonly solo: boolean;
  private readonly refreshEvery: number;
  private readonly ping: Ping;
  private readonly panels = new Map<string, Panel>();
  /** When each person last moved by a control on the public table. */
  private readonly movedOnBoard = new Map<string, number>();

  constructor(
    private readonly roost: Roost,
    table: Table,
  ) {
    this.ref = { scope: table.scope, id: table.id };
    this.solo = table.solo;
    this.refreshEvery = roost.tabletops.of(table).refreshEvery ?? 0;
    this.board = new Board(roost, this.ref, this.refreshEvery);
    this.ping = new Ping(roost, this.ref, (user) => this.isWatching(user));
  }

  noteMoveOnBoard(user: string): void {
    this.movedOnBoard.set(user, this.roost.clock.now());
  }

  private isWatching(user: string): boolean {
    const sinceMove = this.roost.clock.now() - (this.movedOnBoard.get(user) ?? -Infinity);
    return sinceMove < WATCHED_FOR || (this.panels.get(user)?.watched ?? false);
  }

  panel(user: string): Panel {
    const panel =
      this.panels.get(user) ?? new Panel(this.roost, this.ref, user, () => this.refresh(), this.refreshEvery);
    this.panels.set(user, panel);
    return panel;
  }

  refresh(): void {
    for (const [user, panel] of this.panels) {
      if (panel.inUse) panel.live.refresh();
      else this.panels.delete(user);
    }
    if (this.solo) return;
    this.board.live.refresh();
    this.ping.refresh();
  }
}
