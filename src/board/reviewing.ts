import { z } from "zod";
import type { Scene } from "../kit/game.ts";
import type { CostlyTurn, ReplayPart, ReviewChart } from "../kit/review.ts";
import type { GameTypes } from "../kit/rules.ts";
import type { Ply } from "../tables/log.ts";
import { costlyTurn, percent, reviewFor, summaryOf, trialFrom } from "../tables/reviewing.ts";
import { costliest, type JudgedTurn, type Review } from "../tables/reviews.ts";
import { type Position, truePosition } from "../tables/table.ts";
import { catalogue } from "../texts/catalogue.ts";
import { openExercise } from "./exercise.ts";
import type { Answer } from "./protocol.ts";
import { type Handlers, taking, type Visit } from "./visit.ts";

const TEXTS = catalogue("tables");
/** A long game comes in several answers, so that none of them holds the socket up. */
const TURNS_AT_ONCE = 24;
const turnNumber = z.int().min(0);

/** What a game's page gets of a game that is over. */
export interface Reviewer<T extends GameTypes> {
  /** A position with nothing hidden. */
  reveal(state: T["state"]): unknown;
  /** One turn in words. */
  tell(events: T["event"][], scene: Scene<T["publicView"]>): string[];
  /** A decision as its player saw it, the move that they made, and the better one. */
  compare(scene: Scene<T["seatView"]>, made: T["move"], better: T["move"]): unknown;
}

/** Positions with their turns in words. The caller must know that the game is over. */
export async function replayed<T extends GameTypes>(
  visit: Visit,
  positions: Position[],
  { reveal, tell }: Reviewer<T>,
): Promise<ReplayPart<unknown, unknown>["turns"]> {
  const { rules } = visit.game;
  const wording = await visit.wording();
  return positions.map(({ state, events }) => ({
    position: reveal(state),
    events,
    story: tell(events, wording.scene(rules.publicView(state))),
  }));
}

async function withReview(visit: Visit, handle: (review: Review) => Promise<Answer> | Answer): Promise<Answer> {
  const review = await reviewFor(visit.parts.tables, visit.table, visit.person.id);
  return typeof review === "string" ? { refusal: TEXTS.in(visit.language)(review) } : handle(review);
}

const atCostlyTurn = (handle: (visit: Visit, turn: JudgedTurn, ply: Ply) => Promise<Answer>): Handlers[string] =>
  taking(turnNumber, (visit, number) =>
    withReview(visit, async (review) => {
      const found = await costlyTurn(visit.parts.tables, visit.table, review, number);
      return found ? handle(visit, ...found) : visit.refuse({ refused: "unknownMove" });
    }),
  );

function chartOf(review: Review, { person, language }: Visit): ReviewChart {
  const { title, points, notes, verdict } = summaryOf(review, person, TEXTS.in(language));
  return {
    turns: review.turns.map(({ number, chance, loss }) => ({ number, chance, loss })),
    result: review.result,
    costly: costliest(review).map(({ number }) => number),
    summary: [title, ...[...points, ...notes].map((line) => `-# ${line}`), verdict].join("\n"),
  };
}

/** The requests behind a page's `review` screen. All are refused until the game is over. */
export const reviewRequests = <T extends GameTypes>(reviewer: Reviewer<T>): Handlers => ({
  review: (visit) => withReview(visit, (review) => ({ answer: chartOf(review, visit) })),

  replay: taking(turnNumber, async (visit, first) => {
    const all = await visit.parts.tables.replay(visit.table);
    if (!all) return { refusal: TEXTS.in(visit.language)("notice-no-replay") };
    const turns = await replayed(visit, all.slice(first, first + TURNS_AT_ONCE), reviewer);
    return { answer: { last: all.length - 1, turns } satisfies ReplayPart<unknown, unknown> };
  }),

  costly: atCostlyTurn(async (visit, { number, worst: { chance, loss, better } }, { before, seat, move }) => {
    const { rules } = visit.game;
    const scene = (await visit.wording()).scene(rules.seatView(truePosition(before).state, seat));
    const comparison = reviewer.compare(scene, move, rules.parseMove(better));
    const odds = TEXTS.in(visit.language)("review-odds", { made: percent(chance - loss), better: percent(chance) });
    return { answer: { number, comparison, odds } satisfies CostlyTurn<unknown> };
  }),

  try: atCostlyTurn((visit, _, ply) => openExercise(visit, () => trialFrom(ply, visit.table, visit.game))),
});
