import { LEVELS } from "../../games/computer.ts";
import { secretSeed } from "../../games/seeds.ts";
import { rejoin } from "../model/arrival.ts";
import { askToEnd, votesCast, votesNeeded, withdrawVote } from "../model/ending.ts";
import { addComputer, allowHints, chooseFirst, joinLobby, removeComputer, start } from "../model/lobby.ts";
import { leave } from "../model/presence.ts";
import { type Decided, isPlaying, type Table } from "../model/table.ts";
import type { TableVisit } from "./table-visit.ts";

async function attempt(
  at: TableVisit,
  decide: (table: Table, now: number) => Decided,
  answer: () => Promise<unknown>,
): Promise<unknown> {
  const refusal = await at.change(decide);
  return refusal ? at.refuse(refusal) : answer();
}

/** Keeps this interaction's token, so that the panel can appear by itself when the game starts. */
export async function answerAndPromisePanel(at: TableVisit, answer: Promise<unknown>): Promise<void> {
  await answer;
  at.posts.panel(at.user).promise(at.visit);
}

export const join = (at: TableVisit): Promise<unknown> =>
  attempt(
    at,
    (table, now) =>
      isPlaying(table) ? rejoin(table, at.rules, at.user, now) : joinLobby(table, at.rules, at.visit.person),
    () => answerAndPromisePanel(at, at.confirmInPanel(at.table.play ? "" : at.stage.texts("notice-joined"))),
  );

export const startGame = (at: TableVisit): Promise<unknown> =>
  attempt(
    at,
    (table, now) => start(table, at.rules, at.user, secretSeed(), now),
    () => answerAndPromisePanel(at, at.confirmInPanel("")),
  );

export const leaveTable = (at: TableVisit): Promise<unknown> =>
  attempt(
    at,
    (table, now) => leave(table, at.user, now),
    () => {
      const { stage, table } = at;
      const { texts } = stage;
      const fromGame = table.ending
        ? stage.texts("ending-deserted")
        : texts("notice-left-game", { join: stage.mention("join"), computer: stage.hasComputer });
      return at.closePanel(table.play ? fromGame : texts("notice-left-lobby"));
    },
  );

/** A button that only offers a vote must not end the game outright when an admin presses it. */
export const endGame = (at: TableVisit, asVoter = false): Promise<unknown> =>
  attempt(
    at,
    (table, now) => askToEnd(table, at.user, at.visit.isAdmin && !asVoter, now),
    () => {
      const { texts } = at.stage;
      return at.confirmInPanel(
        at.table.ending
          ? texts("notice-ended")
          : texts("notice-voted", { cast: votesCast(at.table), needed: votesNeeded(at.table) }),
      );
    },
  );

export const keepPlaying = (at: TableVisit): Promise<unknown> =>
  attempt(
    at,
    (table) => withdrawVote(table, at.user),
    () => at.confirmInPanel(at.stage.texts("notice-vote-withdrawn")),
  );

export const switchHints = (at: TableVisit, on: boolean): Promise<unknown> =>
  attempt(
    at,
    (table) => allowHints(table, at.user, on),
    () => at.confirmInPanel(at.stage.texts("notice-hints", { on })),
  );

/** `choice` is a level to add, or the id of a computer to remove. */
export function changeComputers(at: TableVisit, choice: string): Promise<unknown> {
  const level = at.tabletop.computer && LEVELS.find((candidate) => candidate === choice);
  return attempt(
    at,
    (table) => (level ? addComputer(table, at.rules, at.user, level) : removeComputer(table, at.user, choice)),
    () => at.confirm(),
  );
}

export const chooseStarter = (at: TableVisit, id: string): Promise<unknown> =>
  attempt(
    at,
    (table) => chooseFirst(table, at.user, id),
    () => at.confirm(),
  );
