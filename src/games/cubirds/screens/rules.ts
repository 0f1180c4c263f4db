import type { Look } from "../../../discord/installation.ts";
import { gallery, small, text } from "../../../discord/screen.ts";
import type { RulesPage } from "../../../tables/tabletop.ts";
import { examplePicture } from "../pictures/index.ts";
import { BIRDS, SPECIES } from "../species.ts";
import { Phrases } from "./phrases.ts";

export function rulesPages(look: Look): RulesPage[] {
  const say = new Phrases(look);
  const { rules } = say.texts;
  const picture = look.pictures ? examplePicture() : undefined;
  const birds = SPECIES.map((species) => {
    const { cards, smallFlock, bigFlock } = BIRDS[species];
    return `${say.emoji(species) ?? "-"} ${rules.bird(say.name(species), cards, smallFlock, bigFlock)}`;
  });
  const basics = [
    text(rules.goal),
    text(...rules.turn),
    ...(picture ? [gallery(picture, rules.example)] : []),
    text(small(rules.example)),
    text(rules.round),
    text(rules.start(look.app.mention("cubirds new")), small(rules.credit)),
  ];
  return [
    { title: rules.basics, part: { components: basics, picture } },
    { title: rules.details, part: { components: [text(...birds), text(...rules.finePrint)] } },
  ];
}
