import { type TileId, tileAt, tilesWhere } from "../board.ts";
import { STAR_PRICE, type Walk } from "../types.ts";
import { drawCard, teleport } from "./cards.ts";
import { stepsLeft, type Walker, walkerOf, waysOn } from "./routes.ts";
import { type Draft, type Phase, rivalsOf } from "./state.ts";

const STAR_TILES = tilesWhere(({ path }) => path !== "D");

/** Never under a pawn, whose owner would have to go all the way round for it. */
export function moveStar({ state, chance }: Draft): TileId {
  const free = STAR_TILES.filter((tile) => tile !== state.star && !state.players.some((pawn) => pawn.tile === tile));
  state.star = chance.pick(free);
  return state.star;
}

function stop(draft: Draft): Phase | null {
  const { state, mover, events } = draft;
  const { id, kind, path, branch } = tileAt(mover.tile);
  state.occupants = rivalsOf(state).filter((seat) => draft.player(seat).tile === id);
  const coins = draft.pay(state.mover, "coins", Number(kind === "gain") - Number(kind === "loss"));
  events.push({ type: "stopped", tile: id, coins });
  if (branch !== null && state.options.junctions === "switches") {
    const toBranch = !state.switched.includes(id);
    state.switched = toBranch ? [...state.switched, id] : state.switched.filter((junction) => junction !== id);
    events.push({ type: "switched", junction: id, toBranch });
  }
  if (kind === "exit") events.push({ type: "leftIsland", tile: teleport(draft, "main") });
  if (kind !== "event") return null;
  if (path === "D") mover.backwards = !mover.backwards;
  return drawCard(draft);
}

/** Walks until there is something to decide. Null means that the walk and its tile are done with. */
function walkOn(draft: Draft, chosen?: Walker): Phase | null {
  const { state, mover } = draft;
  const walk = state.walk as Walk;
  if (stepsLeft(walk) === 0) return stop(draft);
  const [straight, branch] = waysOn(state, walkerOf(mover, walk));
  if (branch && !chosen) return { type: "junction" };
  const { tile, backwards } = chosen ?? straight;
  if (tile === tileAt(mover.tile).branch) draft.events.push({ type: "branched", path: tileAt(tile).path });
  Object.assign(mover, { tile, backwards });
  state.walk = { ...walk, path: [...walk.path, tile] };
  if (tile !== state.star) return walkOn(draft);
  if (mover.coins >= STAR_PRICE) return { type: "star" };
  draft.events.push({ type: "metStar", outcome: "unaffordable" });
  return walkOn(draft);
}

export function roll(draft: Draft): Phase | null {
  const { state, chance } = draft;
  const dice: [number, number] = [1 + chance.below(6), 1 + chance.below(6)];
  state.walk = { seat: state.mover, dice, from: draft.mover.tile, path: [] };
  state.result = null;
  draft.events.push({ type: "rolled", seat: state.mover, dice });
  return walkOn(draft);
}

export function leaveJunction(draft: Draft, intoBranch: boolean): Phase | null {
  const [straight, branch] = waysOn(draft.state, walkerOf(draft.mover, draft.state.walk as Walk));
  return walkOn(draft, intoBranch ? branch : straight);
}

export function answerStar(draft: Draft, buy: boolean): Phase | null {
  const { mover } = draft.state;
  draft.events.push({ type: "metStar", outcome: buy ? "bought" : "declined" });
  if (buy) {
    draft.pay(mover, "coins", -STAR_PRICE);
    draft.pay(mover, "stars", 1);
    draft.credit(mover, "starsBought");
    moveStar(draft);
  }
  return walkOn(draft);
}
