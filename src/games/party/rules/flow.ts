import { callDuel } from "./duel.ts";
import { callMinigame } from "./minigame.ts";
import type { Phase, State, Update } from "./state.ts";
import { moveStar } from "./walk.ts";

function recordRound(state: State): void {
  state.history = [...state.history, state.players.map(({ coins, stars }) => ({ coins, stars }))];
}

function endRound(update: Update): Phase {
  const { state } = update;
  if (state.round === state.options.rounds) {
    recordRound(state);
    state.result = null;
    return { type: "over" };
  }
  if (state.round === 1) update.events.push({ type: "starAppeared", tile: moveStar(update) });
  return callMinigame(update);
}

/** What follows once a walk with its tile, a duel or a minigame is done with. */
function nextPhase(update: Update): Phase {
  const { state, chance } = update;
  if (state.phase.type === "minigame") {
    recordRound(state);
    Object.assign(state, { round: state.round + 1, mover: state.first, walk: null });
    return { type: "roll" };
  }
  if (state.occupants.length > 0) {
    const rival = chance.pick(state.occupants);
    state.occupants = [];
    update.events.push({ type: "bumped", rival });
    return callDuel(update, rival);
  }
  const next = (state.mover + 1) % state.players.length;
  if (next === state.first) return endRound(update);
  state.mover = next;
  return { type: "roll" };
}

const WITHIN_A_WALK: readonly Phase["type"][] = ["junction", "star", "steal"];

/** Goes on with the same phase, into a new one, or with null to whatever comes next. */
export function proceed(update: Update, phase: Phase | null): ReturnType<Update["finish"]> {
  const { state } = update;
  if (phase !== state.phase) {
    state.phase = phase ?? nextPhase(update);
    state.since = state.now;
    state.step++;
    if (!WITHIN_A_WALK.includes(state.phase.type)) state.turns++;
  }
  return update.finish();
}
