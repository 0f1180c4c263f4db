import { choiceOption, integerOption, type Subcommand } from "../src/discord/command.ts";
import type { Party } from "../src/games/party/rules/index.ts";
import { partyTabletop as tabletop } from "../src/games/party/tabletop.ts";
import { JUNCTION_CHOICES, PAWN_CHOICES, WORDS } from "../src/games/party/texts/words.ts";
import { ROUNDS } from "../src/games/party/types.ts";
import { atTable, channelSubcommands } from "../src/tables/handlers/channel-commands.ts";
import { gameCommand, type OwnOptions } from "../src/tables/handlers/game-command.ts";
import { makeMove, openPanel } from "../src/tables/handlers/playing.ts";

const plainMoves = (["roll", "straight", "branch", "buy", "pass", "ready"] as const).map(
  (type): Subcommand => ({ words: WORDS[type], run: atTable(tabletop, (at) => makeMove(at, { type }, null)) }),
);

const steal: Subcommand = {
  words: WORDS.steal,
  options: [{ ...choiceOption(WORDS.from, PAWN_CHOICES), required: true }],
  run: atTable(tabletop, (at, options) => makeMove(at, at.rules.parseMove(`steal${options.getString("from")}`), null)),
};

const options: OwnOptions<Party> = {
  options: [integerOption(WORDS.rounds, ROUNDS.least, ROUNDS.most), choiceOption(WORDS.junctions, JUNCTION_CHOICES)],
  readOptions: (options) => ({
    rounds: options.getInteger("rounds") ?? ROUNDS.usual,
    junctions: options.getString("junctions") === "switches" ? "switches" : "choose",
  }),
};

export const party = gameCommand(
  tabletop,
  WORDS.party,
  channelSubcommands(tabletop, options, [
    ...plainMoves,
    steal,
    { words: WORDS.panel, run: atTable(tabletop, (at) => openPanel(at)) },
  ]),
);
