import { COMMANDS } from "../../commands/index.ts";
import { choiceOption, integerOption } from "../../src/discord/command.ts";
import { text } from "../../src/discord/screen.ts";
import type { Outcome } from "../../src/games/game.ts";
import { atTable, channelSubcommands } from "../../src/tables/handlers/channel-commands.ts";
import { gameCommand, type Options } from "../../src/tables/handlers/game-command.ts";
import { makeMove } from "../../src/tables/handlers/playing.ts";
import { atSoloTable, soloParts } from "../../src/tables/handlers/solo.ts";
import type { TableVisit } from "../../src/tables/handlers/table-visit.ts";
import type { Tabletop } from "../../src/tables/tabletop.ts";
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
const tabletopOf = (id: string, maxSeats: number): Tabletop => ({
  id,
  title: same(id.toUpperCase()),
  pitch: same(id),
  emoji: "🎯",
  accent: 0,
  emojis: [],
  panelLabel: same("Panel"),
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
    inWorker: false,
    think: ({ view }) => JSON.stringify({ winners: [view.seat], points: Array(5).fill(50) }),
  },
  records: {
    report: ({ outcome, contest }: State, seat) => ({
      feats: { big: Number((outcome?.points[seat] ?? 0) >= 50) },
      assisted: outcome?.assisted,
      contest: contest && outcome ? { id: contest, score: outcome.points[seat] } : undefined,
    }),
    attempt: ({ contest }) => (contest?.startsWith("day") ? contest : null),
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
  describeOptions: (options) => JSON.stringify(options),
  rulesPages: () => [{ title: id, part: { components: [] } }],
  board: ({ names }) => ({ components: [text(names.join(", "))] }),
  panel: () => ({ components: [text("Your panel")] }),
  reveal: ({ names }) => ({ components: [text(names.join(", "))] }),
  narrate: () => [],
  explainRefusal: () => "",
});

const own = {
  options: [
    { type: 3, name: "contest", description: "contest" },
    choiceOption({ ...words("colour"), choice: (value) => same(value === "red" ? "Red" : "Blue") }, ["red", "blue"]),
    integerOption(words("rounds"), 1, 99),
  ],
  readOptions: (options: Options) => ({
    contest: options.getString("contest"),
    colour: options.getString("colour"),
    rounds: options.getInteger("rounds"),
  }),
};

const declare = (at: TableVisit, options: Options) => makeMove(at, options.getString("outcome") ?? "null", null);
const move = { words: words("move"), options: [{ type: 3, name: "outcome", description: "outcome" }] };

const [shared, alone] = [tabletopOf("claim", 5), tabletopOf("alone", 1)];
const solo = soloParts(alone, own);

/** The real commands, with two games of which the records can know nothing but the contract. */
export const CLAIM_COMMANDS = [
  gameCommand(shared, words("claim"), channelSubcommands(shared, own, [{ ...move, run: atTable(shared, declare) }])),
  gameCommand(
    alone,
    words("alone"),
    [...Object.values(solo.subcommands), { ...move, run: atSoloTable(alone, declare) }],
    solo.presses,
  ),
  ...COMMANDS.filter((command) => !("tabletop" in command)),
];
