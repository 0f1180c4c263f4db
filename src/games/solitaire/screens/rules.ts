import type { Look } from "../../../discord/installation.ts";
import { gallery, small, text } from "../../../discord/screen.ts";
import type { RulesPage } from "../../../tables/tabletop.ts";
import { examplePicture } from "../pictures/index.ts";
import { TEXTS } from "../texts/index.ts";

export function rulesPages({ app, language, pictures }: Look): RulesPage[] {
  const { rules } = TEXTS[language];
  const picture = pictures ? examplePicture() : undefined;
  const command = (name: string): string => app.mention(`solitaire ${name}`);
  const components = [
    text(rules.goal, ...rules.moves),
    ...(picture ? [gallery(picture, rules.example), text(small(rules.example))] : []),
    text(rules.start(command("new"), command("daily"), command("move")), small(rules.notation)),
  ];
  return [
    { title: rules.basics, part: { components, picture } },
    { title: rules.details, part: { components: [text(...rules.score), text(...rules.help)] } },
  ];
}
