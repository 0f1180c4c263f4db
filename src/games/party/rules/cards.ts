import type { Chance } from "../../chance.ts";
import type { Seat } from "../../game.ts";
import { type TileId, tilesWhere } from "../board.ts";
import { CARDS, type Card, type PublicView } from "../types.ts";
import { callDuel } from "./duel.ts";
import { type Draft, type Phase, rivalsOf } from "./state.ts";

const DESTINATIONS = {
  main: tilesWhere(({ path }) => path === "main"),
  D: tilesWhere(({ path, kind }) => path === "D" && kind === "event"),
};

export const newStack = (chance: Chance): Card[] =>
  chance.shuffle(Object.entries(CARDS).flatMap(([card, count]) => Array<Card>(count).fill(card as Card)));

export function teleport(draft: Draft, path: keyof typeof DESTINATIONS): TileId {
  const tile = draft.chance.pick(DESTINATIONS[path].filter((other) => other !== draft.mover.tile));
  draft.place(draft.state.mover, { tile, backwards: false });
  return tile;
}

/** The rivals who have a coin to steal. */
export const victimsOf = (view: Pick<PublicView, "players" | "mover">): Seat[] =>
  rivalsOf(view).filter((seat) => view.players[seat]?.coins);

function tell(draft: Draft, card: Card, rival: Seat | null = null, amount = 0): null {
  draft.events.push({ type: "drew", card, rival, amount, tile: draft.mover.tile });
  return null;
}

export const stealCoins = (draft: Draft, from: Seat, amount: number): null =>
  tell(draft, "stealCoins", from, draft.transfer(from, draft.state.mover, "coins", amount));

const anyRival = ({ chance, state }: Draft): Seat => chance.pick(rivalsOf(state));

const EFFECTS: Record<Card, (draft: Draft, mover: Seat) => Phase | null> = {
  duel(draft) {
    const rival = anyRival(draft);
    tell(draft, "duel", rival);
    return callDuel(draft, rival);
  },
  stealCoins(draft) {
    const amount = draft.chance.pick([1, 2]);
    const [victim, another] = victimsOf(draft.state);
    if (another !== undefined) return { type: "steal", amount };
    return victim === undefined ? tell(draft, "stealCoins") : stealCoins(draft, victim, amount);
  },
  giveCoins(draft, mover) {
    const rivals = rivalsOf(draft.state);
    const share = Math.floor(Math.min(draft.chance.pick([4, 8]), draft.mover.coins) / rivals.length);
    for (const rival of rivals) draft.transfer(mover, rival, "coins", share);
    return tell(draft, "giveCoins", rivals.length === 1 ? rivals[0] : null, share);
  },
  loseStar(draft, mover) {
    const rival = anyRival(draft);
    return tell(draft, "loseStar", rival, draft.transfer(mover, rival, "stars", 1));
  },
  twoStars: (draft, mover) => tell(draft, "twoStars", null, draft.pay(mover, "stars", 2)),
  fiveStars(draft, mover) {
    draft.credit(mover, "jackpots");
    return tell(draft, "fiveStars", null, draft.pay(mover, "stars", 5));
  },
  stealStar(draft, mover) {
    const holders = rivalsOf(draft.state).filter((seat) => draft.player(seat).stars > 0);
    if (holders.length === 0) return tell(draft, "stealStar");
    const rival = draft.chance.pick(holders);
    return tell(draft, "stealStar", rival, draft.transfer(rival, mover, "stars", 1));
  },
  teleport(draft) {
    teleport(draft, "main");
    return tell(draft, "teleport");
  },
  island(draft) {
    teleport(draft, "D");
    return tell(draft, "island");
  },
  swap(draft, mover) {
    const rival = anyRival(draft);
    const mine = { ...draft.mover };
    draft.place(mover, draft.player(rival));
    draft.place(rival, mine);
    return tell(draft, "swap", rival);
  },
};

export function drawCard(draft: Draft): Phase | null {
  const { state, chance } = draft;
  const card = state.stack.at(-1) as Card;
  state.stack = state.stack.length > 1 ? state.stack.slice(0, -1) : newStack(chance);
  return EFFECTS[card](draft, state.mover);
}
