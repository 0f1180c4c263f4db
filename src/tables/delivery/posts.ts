import type { Roost } from "../../roost.ts";
import type { TableRef } from "../model/table.ts";
import { Board } from "./board.ts";
import { Panel } from "./panel.ts";
import { Ping } from "./ping.ts";

/** The messages of one table. */
export class Posts {
  readonly board: Board;
  private readonly ping: Ping;
  private readonly panels = new Map<string, Panel>();

  constructor(
    private readonly roost: Roost,
    private readonly ref: TableRef,
  ) {
    this.board = new Board(roost, ref);
    this.ping = new Ping(roost, ref, (user) => this.panels.get(user)?.watched ?? false);
  }

  panel(user: string): Panel {
    const panel = this.panels.get(user) ?? new Panel(this.roost, this.ref, user, () => this.ping.refresh());
    this.panels.set(user, panel);
    return panel;
  }

  refresh(): void {
    this.board.live.refresh();
    for (const [user, panel] of this.panels) {
      if (panel.inUse) panel.live.refresh();
      else this.panels.delete(user);
    }
    this.ping.refresh();
  }
}
