import type { Look } from "../../../discord/installation.ts";
import { gallery, type Part, small, text } from "../../../discord/screen.ts";
import type { RulesPage } from "../../../tables/tabletop.ts";
import { examplePicture } from "../pictures/index.ts";
import { BIRDS, SPECIES } from "../species.ts";
import { TEXTS } from "../texts/index.ts";
import { Phrases } from "./phrases.ts";

/** One lay, as a picture or in words. */
function example(look: Look): Part {
  const { example } = TEXTS[look.language].rules;
  const picture = look.pictures ? examplePicture() : undefined;
  return { components: [picture ? gallery(picture, example) : text(small(example))], picture };
}

export function teaser(look: Look): Part {
  const { inShort, goal } = TEXTS[look.language].rules;
  const { components, picture } = example(look);
  return { components: [text(`${inShort} ${goal}`), ...components], picture };
}

export function rulesPages(look: Look): RulesPage[] {
  const say = new Phrases(look);
  const { rules } = say.texts;
  const { components: shown, picture } = example(look);
  const birds = SPECIES.map((species) => {
    const { cards, smallFlock, bigFlock } = BIRDS[species];
    return `${say.emoji(species) ?? "-"} ${rules.bird(say.name(species), cards, smallFlock, bigFlock)}`;
  });
  const basics = [
    text(rules.goal),
    text(...rules.turn),
    ...shown,
    ...(picture ? [text(small(rules.example))] : []),
    text(rules.round),
    text(rules.start(look.app.mention("cubirds new")), small(rules.credit)),
  ];
  return [
    { title: rules.basics, part: { components: basics, picture } },
    { title: rules.details, part: { components: [text(...birds), text(...rules.finePrint)] } },
  ];
}
