import type { Options, Subcommand } from "../src/chat/request.ts";
import { GameCommand } from "../src/chat/tables/game-command.ts";
import { booleanOption, choiceOption, suggestedOption } from "../src/discord/definitions.ts";
import { cubirdsGame } from "../src/games/cubirds/game.ts";
import { suggestFlock, suggestLay } from "../src/games/cubirds/suggestions.ts";
import { readFlock, readLay, type TypedLay } from "../src/games/cubirds/typed.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const { words } = catalogue("cubirds-commands");
const command = new GameCommand(cubirdsGame);

const typedLay = ({ species = "", fence = "", side = "" }: Options): TypedLay => ({ species, fence, side });

const play: Subcommand = {
  ...command.atTable(words("play"), (at, typed) => at.moveAsTyped(() => readLay(typedLay(typed), at.request.language))),
  options: [suggestedOption(words("species")), suggestedOption(words("fence")), suggestedOption(words("side"))],
  async suggest(request) {
    const view = await command.viewOf(request);
    return view
      ? suggestLay(view, request.display, typedLay(request.typed), request.interaction.options.getFocused(true).name)
      : [];
  },
};

const flock: Subcommand = {
  ...command.atTable(words("flock"), (at, { species = "" }) =>
    at.moveAsTyped(() => readFlock(species, at.request.language)),
  ),
  options: [suggestedOption(words("species"))],
  async suggest(request) {
    const view = await command.viewOf(request);
    return view ? suggestFlock(view, request.display, request.typed.species ?? "") : [];
  },
};

export const cubirds = command.build(
  words("cubirds"),
  command.inChannel(
    {
      options: [choiceOption(words("rules"), ["standard", "simplified"]), booleanOption(words("reshuffle"))],
      read: ({ rules, reshuffle }) => ({
        rules: rules === "simplified" ? rules : "standard",
        reshuffle: reshuffle ? reshuffle === "true" : rules !== "simplified",
      }),
    },
    [
      command.atTable(words("hand"), (at) => at.openPanel()),
      play,
      command.atTable(words("draw"), (at) => at.move({ type: "draw" })),
      command.atTable(words("pass"), (at) => at.move({ type: "pass" })),
      flock,
    ],
  ),
);
