import { callDuel } from "./duel.ts";
import { callMinigame } from "./minigame.ts";
import type { Draft, Phase, State } from "./state.ts";
import { moveStar } from "./walk.ts";

function recordRound(state: State): void {
  state.history = [...state.history, state.players.map(({ coins, stars }) => ({ coins, stars }))];
}

function endRound(draft: Draft): Phase {
  const { state } = draft;
  if (state.round === state.options.rounds) {
    recordRound(state);
    state.result = null;
    return { type: "over" };
  }
  if (state.round === 1) draft.events.push({ type: "starAppeared", tile: moveStar(draft) });
  return callMinigame(draft);
}

/** What follows once a walk with its tile, a duel or a minigame is done with. */
function nextPhase(draft: Draft): Phase {
  const { state, chance } = draft;
  if (state.phase.type === "minigame") {
    recordRound(state);
    Object.assign(state, { round: state.round + 1, mover: state.first, walk: null });
    return { type: "roll" };
  }
  if (state.occupants.length > 0) {
    const rival = chance.pick(state.occupants);
    state.occupants = [];
    draft.events.push({ type: "bumped", rival });
    return callDuel(draft, rival);
  }
  const next = (state.mover + 1) % state.players.length;
  if (next === state.first) return endRound(draft);
  state.mover = next;
  return { type: "roll" };
}

const WITHIN_A_WALK: readonly Phase["type"][] = ["junction", "star", "steal"];

/** Goes on with the same phase, into a new one, or with null to whatever comes next. */
export function proceed(draft: Draft, phase: Phase | null): ReturnType<Draft["finish"]> {
  const { state } = draft;
  if (phase !== state.phase) {
    state.phase = phase ?? nextPhase(draft);
    state.since = state.now;
    state.step++;
    if (!WITHIN_A_WALK.includes(state.phase.type)) state.turns++;
  }
  return draft.finish();
}
