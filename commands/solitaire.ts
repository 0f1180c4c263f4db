import {
  booleanOption,
  choiceOption,
  integerOption,
  type Subcommand,
  suggestedOption,
} from "../src/discord/command.ts";
import { dayOf } from "../src/games/solitaire/daily.ts";
import { deal, openDaily, playAgain, restart } from "../src/games/solitaire/handlers/dealing.ts";
import { followHint, giveHint } from "../src/games/solitaire/handlers/hinting.ts";
import { moveAsTyped, switchDraw, withHelp } from "../src/games/solitaire/handlers/moving.ts";
import type { Solitaire } from "../src/games/solitaire/rules/index.ts";
import { parseMove, TURN, UNDO } from "../src/games/solitaire/rules/moves.ts";
import { suggestMove } from "../src/games/solitaire/suggestions.ts";
import { solitaireTabletop as tabletop } from "../src/games/solitaire/tabletop.ts";
import type { TypedMove } from "../src/games/solitaire/typed.ts";
import { contestScreen } from "../src/players/contests.ts";
import { gameCommand, type Options, type TableHandler } from "../src/tables/handlers/game-command.ts";
import { makeMove } from "../src/tables/handlers/playing.ts";
import { stepIn } from "../src/tables/handlers/presses.ts";
import { atSoloTable, soloParts, soloViewOf } from "../src/tables/handlers/solo.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const { words } = catalogue("solitaire-commands");

const LONGEST_RUN = 13;

const readAuto = (options: Options): boolean => options.getBoolean("auto") ?? true;

const solo = soloParts<Solitaire>(tabletop, {
  options: [
    choiceOption(words("draw"), [1, 3]),
    choiceOption(words("deal"), ["winnable", "any"]),
    booleanOption(words("auto")),
  ],
  readOptions: (options) => ({
    draw: options.getString("draw") === "3" ? 3 : 1,
    deal: options.getString("deal") === "any" ? "any" : "winnable",
    auto: readAuto(options),
  }),
  deal,
});

const typedMove = (options: Pick<Options, "getString">, count: number | null): TypedMove => ({
  from: options.getString("from") ?? "",
  to: options.getString("to") ?? "",
  count,
});

const inGame = (words: Subcommand["words"], handle: TableHandler): Subcommand => ({
  words,
  run: atSoloTable(tabletop, handle),
});

const move: Subcommand = {
  ...inGame(words("move"), (at, options) => moveAsTyped(at, typedMove(options, options.getInteger("count")))),
  options: [
    suggestedOption(words("from")),
    suggestedOption(words("to")),
    integerOption(words("count"), 1, LONGEST_RUN),
  ],
  async suggest(visit) {
    const { options } = visit.interaction;
    const view = await soloViewOf(visit, tabletop);
    const focused = options.getFocused(true).name === "to" ? "to" : "from";
    return view ? suggestMove(view.layout, visit.language, typedMove(options, null), focused) : [];
  },
};

export const solitaire = gameCommand(
  tabletop,
  words("solitaire"),
  [
    solo.subcommands.new,
    {
      words: words("daily"),
      options: [booleanOption(words("auto"))],
      run: (visit) => openDaily(visit, readAuto(visit.interaction.options)),
    },
    {
      words: words("ranking"),
      run: async (visit) => visit.reply.open(await contestScreen(visit, tabletop, dayOf(visit.roost.clock.now()))),
    },
    solo.subcommands.resume,
    move,
    inGame(words("turn"), (at) => makeMove(at, TURN, null)),
    inGame(words("undo"), (at) => withHelp(at, "undo", () => makeMove(at, UNDO, null))),
    inGame(words("hint"), (at) => withHelp(at, "hint", () => giveHint(at, null))),
    {
      ...inGame(words("switch"), (at, options) => switchDraw(at, options.getString("draw"))),
      options: [choiceOption(words("new-draw"), [1, 3])],
    },
    inGame(words("restart"), (at) => restart(at, null)),
    solo.subcommands.end,
  ],
  {
    ...solo.presses,
    rematch: playAgain,
    pick: (at, [step], chosen = "") => makeMove(at, parseMove(chosen), stepIn(step)),
    hint: (at, [step]) => giveHint(at, stepIn(step)),
    follow: (at, [step, on]) => followHint(at, stepIn(step), on === "on"),
    restart: (at, [step]) => restart(at, stepIn(step)),
  },
);
