import { COMMANDS } from "../../commands/index.ts";
import { GameCommand, type OwnOptions, type TableHandler } from "../../src/chat/tables/game-command.ts";
import { choiceOption, integerOption } from "../../src/discord/definitions.ts";
import { text } from "../../src/discord/screen.ts";
import type { Game } from "../../src/kit/game.ts";
import type { GameTypes, Outcome } from "../../src/kit/rules.ts";
import type { Words } from "../../src/texts/catalogue.ts";
import { DAY } from "../../src/time/clock.ts";

interface State {
  seats: number;
  contest: string | null;
  moves: number;
  outcome: (Outcome & { assisted?: boolean }) | null;
}

const same =
  <T>(value: T) =>
  () =>
    value;
const words = (name: string): Words => ({ name: same(name), description: same(name), choice: same });

export const dayOf = (now: number) => `day${Math.floor(now / DAY)}`;

/** A game in which anyone may pass, or simply declare the outcome. The computer declares that it has won. */
const gameOf = (id: string, maxSeats: number): Game => ({
  id,
  title: same(id.toUpperCase()),
  pitch: same(id),
  emoji: "🎯",
  accent: 0,
  rules: {
    minSeats: 1,
    maxSeats,
    setup: ({ contest }, seats): State => ({ seats, contest, moves: 0, outcome: null }),
    waitingFor: (state: State) => (state.outcome ? [] : [state.moves % state.seats]),
    turn: (state: State) => state.moves,
    legalMoves: () => ["null"],
    apply: (state: State, _, move: string) => ({
      ok: true,
      events: [],
      state: { ...state, moves: state.moves + 1, outcome: JSON.parse(move) },
    }),
    publicView: (state) => state,
    seatView: (state, seat) => ({ ...state, seat }),
    outcome: (state: State) => state.outcome,
    formatMove: (move: string) => move,
    parseMove: (move) => move,
  },
  computer: {
    move: ({ view: { seats, seat } }) =>
      JSON.stringify({ places: Array(seats).fill(2).with(seat, 1), points: Array(seats).fill(50) }),
  },
  records: {
    report: ({ outcome, contest }: State, seat) => ({
      feats: { big: Number((outcome?.points[seat] ?? 0) >= 50) },
      assisted: outcome?.assisted,
      contest: contest && outcome ? { id: contest, score: outcome.points[seat] } : undefined,
    }),
    attempt: ({ contest }) => (contest?.startsWith("day") ? { contest, ranked: true } : null),
    pointTiers: [100, 2500, 50_000],
    contests: {
      current: (now) => ["best", dayOf(now)],
      title: (id) => `Contest ${id}`,
      formatScore: (score) => `${score} pts`,
    },
    achievements: [
      {
        id: "big",
        emoji: "🐘",
        feat: "big",
        threshold: 2,
        name: same(`Big ${id}`),
        goal: (_language, count) => `Score 50 in ${count} games`,
      },
    ],
  },
  screens: {
    panelLabel: same("Panel"),
    describeOptions: (options) => JSON.stringify(options),
    rulesPages: () => [{ title: id, part: { components: [] } }],
    table: ({ names }) => ({ components: [text(names.join(", "))] }),
    panel: () => ({ components: [text("Your panel")] }),
    reveal: ({ names }) => ({ components: [text(names.join(", "))] }),
    explainRefusal: () => "",
  },
});

const own: OwnOptions<GameTypes> = {
  options: [
    { type: 3, name: "contest", description: "contest" },
    choiceOption({ ...words("colour"), choice: (value) => same(value === "red" ? "Red" : "Blue") }, ["red", "blue"]),
    integerOption(words("rounds"), 1, 99),
  ],
  read: ({ contest = null, colour = null, rounds }) => ({ contest, colour, rounds: rounds ? Number(rounds) : null }),
};

const declare: TableHandler = (at, { outcome = "null" }) => at.move(outcome);
const options = [{ type: 3, name: "outcome", description: "outcome" }];

const [shared, alone] = [new GameCommand(gameOf("claim", 5)), new GameCommand(gameOf("alone", 1))];

/** The real commands, with two games of which the records can know nothing but the contract. */
export const CLAIM_COMMANDS = [
  shared.build(words("claim"), shared.inChannel(own, [{ ...shared.atTable(words("move"), declare), options }])),
  alone.build(words("alone"), [
    ...Object.values(alone.solo(own)),
    { ...alone.inSoloGame(words("move"), declare), options },
  ]),
  ...COMMANDS.filter(({ game }) => !game),
];
