import { choiceOption, integerOption, type Subcommand } from "../src/discord/command.ts";
import type { Party } from "../src/games/party/rules/index.ts";
import { partyTabletop as tabletop } from "../src/games/party/tabletop.ts";
import { ROUNDS } from "../src/games/party/types.ts";
import { atTable, channelSubcommands } from "../src/tables/handlers/channel-commands.ts";
import { gameCommand, type OwnOptions } from "../src/tables/handlers/game-command.ts";
import { makeMove, openPanel } from "../src/tables/handlers/playing.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const { words } = catalogue("party-commands");

const plainMoves = (["roll", "straight", "branch", "buy", "pass", "ready"] as const).map(
  (type): Subcommand => ({ words: words(type), run: atTable(tabletop, (at) => makeMove(at, { type }, null)) }),
);

const steal: Subcommand = {
  words: words("steal"),
  options: [{ ...choiceOption(words("from"), [0, 1, 2, 3]), required: true }],
  run: atTable(tabletop, (at, options) => makeMove(at, at.rules.parseMove(`steal${options.getString("from")}`), null)),
};

const options: OwnOptions<Party> = {
  options: [
    integerOption(words("rounds"), ROUNDS.least, ROUNDS.most),
    choiceOption(words("junctions"), ["choose", "switches"]),
  ],
  readOptions: (options) => ({
    rounds: options.getInteger("rounds") ?? ROUNDS.usual,
    junctions: options.getString("junctions") === "switches" ? "switches" : "choose",
  }),
};

export const party = gameCommand(
  tabletop,
  words("party"),
  channelSubcommands(tabletop, options, [
    ...plainMoves,
    steal,
    { words: words("panel"), run: atTable(tabletop, (at) => openPanel(at)) },
  ]),
);
