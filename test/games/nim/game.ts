import type { Game, Scene } from "../../../src/kit/game.ts";
import { Chance, placesBy, type Rules, type Seat } from "../../../src/kit/rules.ts";
import { button, type Part, rows, text } from "../../../src/kit/screens.ts";
import { catalogue } from "../../../src/kit/texts.ts";

interface State {
  seats: number;
  left: number;
  turns: number;
  /** The seat to move, or once no match is left, the one that took the last. */
  seat: Seat;
}

/** Nothing is hidden, so both views are the state. */
export interface Nim {
  options: null;
  state: State;
  move: number;
  event: never;
  refusal: "refused";
  publicView: State;
  seatView: State & { moves: number[] };
}

type Messages = Record<"nim" | "nim.description" | "title" | "pitch" | "panel-label" | "refused", object> &
  Record<"left" | "take", { count: number }> & { wins: { name: string } };

export const TEXTS = catalogue<Messages>("nim", new URL("locales", import.meta.url).pathname);

const legalMoves = (state: State, seat: Seat): number[] =>
  seat === state.seat ? [1, 2, 3].filter((count) => count <= state.left) : [];

const rules: Rules<Nim> = {
  minSeats: 2,
  maxSeats: 4,
  setup: (_, seats, seed, first) => ({ seats, left: 21, turns: 0, seat: first ?? new Chance(seed).below(seats) }),
  waitingFor: ({ left, seat }) => (left > 0 ? [seat] : []),
  turn: ({ turns }) => turns,
  legalMoves,
  apply(state, seat, count) {
    if (!legalMoves(state, seat).includes(count)) return { ok: false, refusal: "refused" };
    const left = state.left - count;
    const next = left > 0 ? (seat + 1) % state.seats : seat;
    return { ok: true, events: [], state: { ...state, left, turns: state.turns + 1, seat: next } };
  },
  publicView: (state) => state,
  seatView: (state, seat) => ({ ...state, moves: legalMoves(state, seat) }),
  outcome({ left, seats, seat: taker }) {
    const points = Array.from({ length: seats }, (_, seat) => Number(seat === taker));
    return left > 0 ? null : { places: placesBy(points), points };
  },
  formatMove: String,
  parseMove: (written) => (/^[123]$/.test(written) ? Number(written) : null),
};

function table({ view, names, places, language }: Scene<State>): Part {
  const t = TEXTS.in(language);
  const winners = names.filter((_, seat) => places?.[seat] === 1);
  return { components: [text(t("left", { count: view.left }), ...winners.map((name) => t("wins", { name })))] };
}

export const nim: Game<Nim> = {
  id: "nim",
  title: TEXTS.text("title"),
  pitch: TEXTS.text("pitch"),
  emoji: "🔥",
  accent: 0xff8844,
  rules,
  screens: {
    panelLabel: TEXTS.text("panel-label"),
    describeOptions: (_, language) => TEXTS.in(language)("left", { count: 21 }),
    rulesPages: ({ language }) => [
      { title: TEXTS.in(language)("title"), part: { components: [text(TEXTS.in(language)("pitch"))] } },
    ],
    table,
    reveal: table,
    panel(scene) {
      const t = TEXTS.in(scene.language);
      const buttons = scene.view.moves.map((count) => button(scene.moveId(count), t("take", { count })));
      return { components: [...table(scene).components, ...rows(buttons, 3)] };
    },
    explainRefusal: (refusal, { language }) => TEXTS.in(language)(refusal),
  },
  records: { achievements: [], pointTiers: [10, 50, 250], report: () => ({ feats: {} }) },
  computer: { move: ({ view }) => view.left % 4 || 1 },
};
