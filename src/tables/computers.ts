import type { Level, Question } from "../games/computer.ts";
import type { GameTypes, Seat } from "../games/game.ts";
import { namedSeed, secretSeed } from "../games/seeds.ts";
import type { Services } from "../roost.ts";
import { positionFor } from "./model/moves.ts";
import type { Playing } from "./model/table.ts";
import type { Tabletops } from "./tabletop.ts";

/** Good enough not to spoil a seat, and no reason to stay away. */
const STAND_IN_LEVEL: Level = "normal";

/** Asks a game's computer player, telling it only what that seat may know. */
export class Computers {
  constructor(
    private readonly services: Services,
    private readonly tabletops: Tabletops,
  ) {}

  choose(table: Playing, seat: Seat): Promise<unknown> {
    return this.ask(table, seat, { level: table.players[seat]?.level ?? STAND_IN_LEVEL, seed: secretSeed() });
  }

  /** Seeded by the decision, so that asking twice does not give two opinions. */
  advise(table: Playing, seat: Seat): Promise<unknown> {
    return this.ask(table, seat, {
      level: "expert",
      seed: namedSeed(`${table.id} ${seat} ${table.players[seat]?.step}`),
    });
  }

  private async ask(table: Playing, seat: Seat, manner: Pick<Question<GameTypes>, "level" | "seed">): Promise<unknown> {
    const { workers, log } = this.services;
    const tabletop = this.tabletops.of(table);
    const { state, events } = positionFor(table.play, tabletop.rules, seat);
    const question = { ...manner, view: tabletop.rules.seatView(state, seat), history: events };
    try {
      if (!workers.full) return await workers.run(table.game, { ...question, effort: workers.effort });
    } catch (err) {
      log.error({ err }, "A worker failed");
    }
    return tabletop.think({ ...question, effort: 0 });
  }
}
