import type { Look } from "../../discord/installation.ts";
import { type Button, type ButtonLook, button } from "../../discord/screen.ts";
import { inertText, plainText } from "../../discord/user-text.ts";
import type { GameTypes, Seat } from "../../games/game.ts";
import { seatMark } from "../../games/seat-marks.ts";
import { playerName } from "../../players/screens/tally.ts";
import { listOf } from "../../texts/catalogue.ts";
import type { Uptime } from "../clocks/uptime.ts";
import { stepOf } from "../model/moves.ts";
import type { Player, Table } from "../model/table.ts";
import type { BoardScene, Scene, Tabletop } from "../tabletop.ts";
import { type ButtonLabel, TABLE_TEXTS, type TableTexts } from "../texts/index.ts";

export type Action =
  | "join"
  | "leave"
  | "start"
  | "computers"
  | "first"
  | "hints"
  | "panel"
  | "focus"
  | "move"
  | "hint"
  | "more"
  | "display"
  | "end"
  | "stay"
  | "table"
  | "share"
  | "rematch"
  | "replay";

/** A table as one audience is about to see it. */
export class Stage {
  readonly texts: TableTexts;
  /** Each seat's mark and name, safe in a message. */
  readonly names: string[];
  private readonly labels: string[];

  constructor(
    readonly table: Table,
    readonly tabletop: Tabletop,
    readonly look: Look,
    private readonly uptime: Uptime,
  ) {
    this.texts = TABLE_TEXTS.in(look.language);
    this.labels = table.players.map((player) => this.nameOf(player));
    this.names = table.players.map((player, seat) => {
      const name = this.nameOf(player, inertText);
      return table.solo ? name : `${seatMark(seat).emoji}\u00a0${name}`;
    });
  }

  get title(): string {
    return this.tabletop.title(this.look.language);
  }

  get hasComputer(): boolean {
    return this.tabletop.computer !== undefined;
  }

  get givesHints(): boolean {
    return this.tabletop.computer?.explainMove !== undefined;
  }

  nameOf(player: Player, clean: (name: string) => string = plainText): string {
    return playerName(player, this.look.language, clean);
  }

  /** The names of the players that pass `test`, or "" if none does. */
  namesOf(test: (player: Player, seat: Seat) => boolean): string {
    const names = this.names.filter((_, seat) => test(this.table.players[seat] as Player, seat));
    return names.length > 0 ? listOf(this.look.language, names) : "";
  }

  scene<View>(view: View): Scene<View> {
    const startedAt = this.table.play?.startedAt ?? 0;
    // Not spread: in Node 20 that gives each scene a shape of its own, which slows all the code that reads it.
    const { app, language, pictures } = this.look;
    const { names, labels } = this;
    return { app, language, pictures, view, names, labels, when: (time) => this.when(startedAt + time) };
  }

  /** `playable` is for the table's own message, while the game runs. */
  boardScene(state: unknown, playable: boolean): BoardScene<GameTypes> {
    const { rules } = this.tabletop;
    const moveId = (move: unknown, seat: Seat): string =>
      this.id("move", stepOf(this.table, rules, seat), rules.formatMove(move));
    return Object.assign(this.scene(rules.publicView(state)), { playable, moveId, panelId: this.id("panel", "game") });
  }

  /** Shown by each client as "in 2 minutes", and kept current there. */
  when(time: number): string {
    return `<t:${Math.round(this.uptime.toWall(time) / 1000)}:R>`;
  }

  mention(subcommand: string): string {
    return this.look.app.mention(`${this.tabletop.id} ${subcommand}`);
  }

  id(action: string, ...details: (string | number)[]): string {
    return [this.tabletop.id, this.table.id, action, ...details].join(":");
  }

  button(action: Action, label: ButtonLabel, look?: ButtonLook, ...details: (string | number)[]): Button {
    return button(this.id(action, ...details), this.texts(`button-${label}`), look);
  }

  rulesButton(): Button {
    return button(`${this.tabletop.id}:rules`, this.texts("button-rules"), { emoji: "📖" });
  }
}
