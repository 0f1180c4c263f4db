import { GameCommand } from "../src/chat/tables/game-command.ts";
import { choiceOption, integerOption } from "../src/discord/definitions.ts";
import { partyGame } from "../src/games/party/game.ts";
import { ROUNDS } from "../src/games/party/types.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const { words } = catalogue("party-commands");
const command = new GameCommand(partyGame);

export const party = command.build(
  words("party"),
  command.inChannel(
    {
      options: [
        integerOption(words("rounds"), ROUNDS.least, ROUNDS.most),
        choiceOption(words("junctions"), ["choose", "switches"]),
      ],
      read: ({ rounds, junctions }) => ({
        rounds: Number(rounds ?? ROUNDS.usual),
        junctions: junctions === "switches" ? junctions : "choose",
      }),
    },
    [
      ...(["roll", "straight", "branch", "buy", "pass", "ready"] as const).map((type) =>
        command.atTable(words(type), (at) => at.move({ type })),
      ),
      {
        ...command.atTable(words("steal"), (at, { from }) => at.move(partyGame.rules.parseMove(`steal${from}`))),
        options: [{ ...choiceOption(words("from"), [0, 1, 2, 3]), required: true }],
      },
      command.atTable(words("panel"), (at) => at.openPanel()),
    ],
  ),
);
