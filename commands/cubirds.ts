import { booleanOption, choiceOption, type Subcommand, suggestedOption } from "../src/discord/command.ts";
import { inertText } from "../src/discord/user-text.ts";
import type { CuBirds } from "../src/games/cubirds/rules/index.ts";
import { Phrases } from "../src/games/cubirds/screens/phrases.ts";
import { SPECIES, type Species } from "../src/games/cubirds/species.ts";
import { suggestFlock, suggestLay, type TypedLay } from "../src/games/cubirds/suggestions.ts";
import { cubirdsTabletop as tabletop } from "../src/games/cubirds/tabletop.ts";
import { TEXTS } from "../src/games/cubirds/texts/index.ts";
import { endsLike, fenceLike, speciesLike } from "../src/games/cubirds/typed.ts";
import { FENCES, type Move } from "../src/games/cubirds/types.ts";
import { atTable, channelSubcommands, viewOf } from "../src/tables/handlers/channel-commands.ts";
import { gameCommand, type OwnOptions } from "../src/tables/handlers/game-command.ts";
import { makeMove, openPanel, rejectInput } from "../src/tables/handlers/playing.ts";
import type { TableVisit } from "../src/tables/handlers/table-visit.ts";
import { catalogue, listOf } from "../src/texts/catalogue.ts";

const { words } = catalogue("cubirds-commands");

const move = (at: TableVisit, made: Move): Promise<unknown> => makeMove(at, made, null);

function withSpecies(at: TableVisit, typed: string, use: (species: Species) => Promise<unknown>): Promise<unknown> {
  const meant = speciesLike(typed);
  if (meant.length === 1) return use(meant[0] as Species);
  const say = new Phrases(at.visit.look);
  const { unknownSpecies, ambiguousSpecies } = say.texts.refusals;
  const names = (meant.length > 0 ? meant : SPECIES).map((species) => say.noun(species, 1));
  const explain = names.length < SPECIES.length ? ambiguousSpecies : unknownSpecies;
  return rejectInput(at, explain(inertText(typed), listOf(at.visit.language, names)));
}

const typedLay = (options: { getString(name: string): string | null }): TypedLay => ({
  species: options.getString("species") ?? "",
  fence: options.getString("fence") ?? "",
  side: options.getString("side") ?? "",
});

const play: Subcommand = {
  words: words("play"),
  options: [suggestedOption(words("species")), suggestedOption(words("fence")), suggestedOption(words("side"))],
  run: atTable(tabletop, (at, options) => {
    const typed = typedLay(options);
    const { refusals } = TEXTS[at.visit.language];
    const fence = fenceLike(typed.fence);
    const [end, otherEnd] = endsLike(typed.side);
    return withSpecies(at, typed.species, (species) => {
      if (!Number.isInteger(fence) || fence < 0 || fence >= FENCES) return rejectInput(at, refusals.noSuchFence);
      if (!end || otherEnd) return rejectInput(at, refusals.unknownEnd(inertText(typed.side)));
      return move(at, { type: "lay", species, fence, end });
    });
  }),
  async suggest(visit) {
    const { options } = visit.interaction;
    const view = await viewOf(visit, tabletop);
    return view ? suggestLay(view, visit.look, typedLay(options), options.getFocused(true).name) : [];
  },
};

const flock: Subcommand = {
  words: words("flock"),
  options: [suggestedOption(words("species"))],
  run: atTable(tabletop, (at, options) =>
    withSpecies(at, options.getString("species") ?? "", (species) => move(at, { type: "flock", species })),
  ),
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
