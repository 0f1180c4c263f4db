import { booleanOption, choiceOption, type Subcommand, suggestedOption } from "../src/discord/command.ts";
import type { CuBirds } from "../src/games/cubirds/rules/index.ts";
import { suggestFlock, suggestLay } from "../src/games/cubirds/suggestions.ts";
import { cubirdsTabletop as tabletop } from "../src/games/cubirds/tabletop.ts";
import { readFlock, readLay, type TypedLay } from "../src/games/cubirds/typed.ts";
import type { Move } from "../src/games/cubirds/types.ts";
import { atTable, channelSubcommands, viewOf } from "../src/tables/handlers/channel-commands.ts";
import { gameCommand, type OwnOptions } from "../src/tables/handlers/game-command.ts";
import { makeMove, openPanel, rejectInput } from "../src/tables/handlers/playing.ts";
import type { TableVisit } from "../src/tables/handlers/table-visit.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const { words } = catalogue("cubirds-commands");

const move = (at: TableVisit, read: Move | { why: string }): Promise<unknown> =>
  "why" in read ? rejectInput(at, read.why) : makeMove(at, read, null);

const typedLay = (options: { getString(name: string): string | null }): TypedLay => ({
  species: options.getString("species") ?? "",
  fence: options.getString("fence") ?? "",
  side: options.getString("side") ?? "",
});

const play: Subcommand = {
  words: words("play"),
  options: [suggestedOption(words("species")), suggestedOption(words("fence")), suggestedOption(words("side"))],
  run: atTable(tabletop, (at, options) => move(at, readLay(typedLay(options), at.visit.language))),
  async suggest(visit) {
    const { options } = visit.interaction;
    const view = await viewOf(visit, tabletop);
    return view ? suggestLay(view, visit.look, typedLay(options), options.getFocused(true).name) : [];
  },
};

const flock: Subcommand = {
  words: words("flock"),
  options: [suggestedOption(words("species"))],
  run: atTable(tabletop, (at, options) => move(at, readFlock(options.getString("species") ?? "", at.visit.language))),
  async suggest(visit) {
    const view = await viewOf(visit, tabletop);
    return view ? suggestFlock(view, visit.look, visit.interaction.options.getFocused()) : [];
  },
};

const options: OwnOptions<CuBirds> = {
  options: [choiceOption(words("rules"), ["standard", "simplified"]), booleanOption(words("reshuffle"))],
  readOptions(options) {
    const rules = options.getString("rules") === "simplified" ? "simplified" : "standard";
    return { rules, reshuffle: options.getBoolean("reshuffle") ?? rules === "standard" };
  },
};

export const cubirds = gameCommand(
  tabletop,
  words("cubirds"),
  channelSubcommands(tabletop, options, [
    { words: words("hand"), run: atTable(tabletop, (at) => openPanel(at)) },
    play,
    { words: words("draw"), run: atTable(tabletop, (at) => move(at, { type: "draw" })) },
    { words: words("pass"), run: atTable(tabletop, (at) => move(at, { type: "pass" })) },
    flock,
  ]),
);
