import type { Question } from "../games/computer.ts";
import type { GameTypes, Seat } from "../games/game.ts";
import { namedSeed, secretSeed } from "../games/seeds.ts";
import type { Services } from "../roost.ts";
import { positionFor } from "./model/moves.ts";
import { levelOf, type Playing } from "./model/table.ts";
import type { Tabletops } from "./tabletop.ts";

/** Asks a game's computer player, telling it only what that seat may know. */
export class Computers {
  constructor(
    private readonly services: Services,
    private readonly tabletops: Tabletops,
  ) {}

  choose(table: Playing, seat: Seat): Promise<unknown> {
    return this.ask(table, seat, { level: levelOf(table.players[seat]), seed: secretSeed() });
  }

  /** Seeded by the decision, so that asking twice does not give two opinions. */
  advise(table: Playing, seat: Seat): Promise<unknown> {
    return this.ask(table, seat, {
      level: "expert",
      seed: namedSeed(`${table.id} ${seat} ${table.players[seat]?.moves}`),
    });
  }

  private async ask(table: Playing, seat: Seat, manner: Pick<Question<GameTypes>, "level" | "seed">): Promise<unknown> {
    const { workers, log } = this.services;
    const { rules, computer } = this.tabletops.of(table);
    if (!computer) throw new Error(`${table.game} has no computer player`);
    const { state, events } = positionFor(table.play, rules, seat);
    const question = { ...manner, view: rules.seatView(state, seat), history: events };
    if (!computer.inWorker) return computer.think({ ...question, effort: 1 });
    try {
      if (!workers.full) return await workers.run(table.game, { ...question, effort: workers.effort });
    } catch (err) {
      log.error({ err }, "A worker failed");
    }
    return computer.think({ ...question, effort: 0 });
  }
}
