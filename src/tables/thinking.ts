import type { Game, Verdict, Work } from "../kit/game.ts";
import type { GameTypes, Level, Question, Seat, Seed } from "../kit/rules.ts";
import { namedSeed, secretSeed } from "../kit/seeds.ts";
import { Recent } from "../recent.ts";
import { KeyedQueue } from "../work/tasks.ts";
import type { Workers } from "../work/workers.ts";
import type { Ply } from "./log.ts";
import { keyOf, levelOf, type Playing, positionFor, stepOf, truePosition } from "./table.ts";

function questionFor({ play }: Playing, { rules }: Game, seat: Seat, level: Level, seed: Seed): Question<GameTypes> {
  const { state, events } = positionFor(play, rules, seat);
  return { view: rules.seatView(state, seat), history: events, level, seed };
}

/** Asks a game for its computer's moves, its hints and its deals, telling it only what a seat may know. */
export class Thinking {
  /** By decision, so that asking again takes no thought and gives no second opinion. */
  private readonly hints = new Recent<Promise<unknown>>(1000);
  /** One person's hints take turns, so that nobody can crowd out the computer players. */
  private readonly askers = new KeyedQueue();

  constructor(private readonly workers: Pick<Workers, "run">) {}

  async move(table: Playing, game: Game, seat: Seat): Promise<unknown> {
    return game.computer?.move(
      questionFor(table, game, seat, levelOf(table.players[seat]), secretSeed()),
      this.workFor(game),
    );
  }

  hint(table: Playing, game: Game, seat: Seat): Promise<unknown> {
    const decision = `${keyOf(table)} ${seat} ${stepOf(table, game.rules, seat)}`;
    const known = this.hints.get(decision);
    if (known) return known;
    const question = questionFor(table, game, seat, "expert", namedSeed(decision));
    const hint = this.askers.run(table.players[seat]?.id ?? "", async () =>
      game.hints?.find(question, this.workFor(game), table.solo ? table.play.open.state : null),
    );
    this.hints.set(decision, hint);
    hint.catch(() => this.hints.delete(decision));
    return hint;
  }

  /** All reviews take turns, one decision at a time, so that a computer's move never waits behind more than one. */
  judge(game: Game, { seat, move, before }: Ply): Promise<Verdict<GameTypes> | null> {
    const { state, events } = truePosition(before);
    const view = game.rules.seatView(state, seat);
    // Nothing that is hidden from the seat may change its verdict, even by way of the seed.
    const question = { view, history: events, level: "expert", seed: namedSeed(JSON.stringify(view)) } as const;
    return this.askers.run("reviews", async () => game.reviews?.judge(question, move, this.workFor(game)) ?? null);
  }

  async deal(game: Game, options: unknown, secret = secretSeed().join()): Promise<Seed> {
    return game.deal?.(options, secret, this.workFor(game)) ?? namedSeed(secret);
  }

  private workFor({ id, jobs = {} }: Game): Work {
    return (job, input) => {
      const name = Object.keys(jobs).find((candidate) => jobs[candidate] === job);
      if (!name) throw new Error(`${job.name} is not among the jobs of ${id}`);
      return this.workers.run(id, name, job, input as object);
    };
  }
}
