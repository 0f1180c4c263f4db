import { solitaire } from "../../../../src/games/solitaire/rules/index.ts";
import { faceDownIn, STOCK } from "../../../../src/games/solitaire/rules/layout.ts";
import { TURN } from "../../../../src/games/solitaire/rules/moves.ts";
import { stockSeen } from "../../../../src/games/solitaire/rules/position.ts";
import { stepsForward } from "../../../../src/games/solitaire/solver/arrangements.ts";
import { playTowards } from "../../../../src/games/solitaire/solver/lines.ts";
import { conformance } from "../../conformance.ts";

conformance({
  game: solitaire,
  options: [
    { draw: 1, auto: true, deal: "any" },
    { draw: 3, auto: false, deal: "any" },
    { draw: 1, auto: false, deal: "winnable", daily: { day: "2027-01-01", ranked: true } },
  ],
  pieces: ({ now }) => [...now.piles.join("")].sort(),
  redeal(state, _, chance) {
    const { now } = state;
    const hidden = now.piles.map((cards, pile) =>
      pile === STOCK && !stockSeen(now) ? cards.length : faceDownIn(now, pile),
    );
    const pool = chance.shuffle(now.piles.flatMap((cards, pile) => [...cards.slice(0, hidden[pile])]));
    const piles = now.piles.map((cards, pile) => pool.splice(0, hidden[pile]).join("") + cards.slice(hidden[pile]));
    return { ...state, now: { ...now, piles } };
  },
  // Uniformly random play would undo as fast as it gets on.
  choose(moves, chance, { now }) {
    const last = moves.find(({ type }) => type === "finish" || type === "concede");
    const oneUndo = moves.filter((move) => move.type !== "undo" || move.count === 1);
    const step = stepsForward(now)?.[0];
    const forward = (step && playTowards(now, step)) ?? TURN;
    return last ?? (chance.below(8) === 0 ? chance.pick(oneUndo) : forward);
  },
});
