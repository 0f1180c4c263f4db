import type { Answer, Person } from "../../src/stand-in/index.ts";

export interface Attempt {
  /** As the game's log would write it. */
  move: string;
  /** What the player was told. Only `made` is a promise; `unsure` may have happened once or not at all. */
  outcome: "made" | "refused" | "unsure";
}

/** The species that a CuBirds panel offered to lay, at one of its reader's steps. */
export interface HandShown {
  user: string;
  table: string;
  step: number;
  species: string;
}

/** All that the players tried and saw, to be held against the database afterwards. */
export class Journal {
  interactions = 0;
  unanswered = 0;
  readonly attempts = new Map<string, Attempt[]>();
  readonly hands = new Map<string, HandShown>();
  readonly problems = new Map<string, string[]>();

  count(answer: Promise<Answer>): Promise<Answer> {
    this.interactions++;
    return answer.then((answered) => {
      if (answered.type === "unanswered") this.unanswered++;
      return answered;
    });
  }

  attempt({ id }: Person, move: string): Attempt {
    const attempt: Attempt = { move, outcome: "unsure" };
    const earlier = this.attempts.get(id);
    if (earlier) earlier.push(attempt);
    else this.attempts.set(id, [attempt]);
    return attempt;
  }

  report(kind: Problem, detail: string): void {
    this.problems.set(kind, [...(this.problems.get(kind) ?? []), detail]);
  }
}

export const PROBLEMS = [
  "Acknowledged moves lost, or moves applied twice",
  "Games not counted exactly once",
  "Stuck tables",
  "Leaks",
  "Refused payloads",
  "Crashes, and errors that no fault explains",
] as const;
export type Problem = (typeof PROBLEMS)[number];

/**
 * Whether a person's logged moves are their attempts in order: every one that was made, none that was refused, and no
 * attempt twice. If not, the index of the first attempt that cannot be reconciled.
 */
export function firstMismatch(attempts: readonly Attempt[], logged: readonly string[]): number | null {
  let matched = new Set([0]);
  for (const [index, { move, outcome }] of attempts.entries()) {
    const next = new Set<number>();
    for (const count of matched) {
      if (outcome !== "made") next.add(count);
      if (outcome !== "refused" && logged[count] === move) next.add(count + 1);
    }
    if (next.size === 0) return index;
    matched = next;
  }
  return matched.has(logged.length) ? null : attempts.length;
}
