import type { Display, RulesPage } from "../../../kit/game.ts";
import { gallery, type Part, small, text } from "../../../kit/screens.ts";
import { examplePicture } from "../pictures/index.ts";
import { BIRDS, SPECIES } from "../species.ts";
import { Phrases, TEXTS } from "./phrases.ts";

/** One lay, as a picture or in words. */
function example(look: Display): Part {
  const example = TEXTS.in(look.language)("rules-example");
  const picture = look.pictures ? examplePicture() : undefined;
  return { components: [picture ? gallery(picture, example) : text(small(example))], picture };
}

export function teaser(look: Display): Part {
  const t = TEXTS.in(look.language);
  const { components, picture } = example(look);
  return { components: [text(`${t("rules-in-short")} ${t("rules-goal")}`), ...components], picture };
}

export function rulesPages(look: Display): RulesPage[] {
  const say = new Phrases(look);
  const { components: shown, picture } = example(look);
  const birds = SPECIES.map((species) => {
    const { cards, smallFlock, bigFlock } = BIRDS[species];
    return `${say.emoji(species) ?? "-"} ${say.t("rules-bird", { name: say.name(species), cards, small: smallFlock, big: bigFlock })}`;
  });
  const basics = [
    text(say.t("rules-goal")),
    text(say.t("rules-turn")),
    ...shown,
    ...(picture ? [text(small(say.t("rules-example")))] : []),
    text(say.t("rules-round")),
    text(
      say.t("rules-start", { create: look.app.mention("cubirds new", look.language) }),
      small(say.t("rules-credit")),
    ),
  ];
  return [
    { title: say.t("rules-basics"), part: { components: basics, picture } },
    { title: say.t("rules-details"), part: { components: [text(...birds), text(say.t("rules-fine-print"))] } },
  ];
}
