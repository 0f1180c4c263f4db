import type { Display, RulesPage } from "../../../kit/game.ts";
import { gallery, small, text } from "../../../kit/screens.ts";
import { examplePicture } from "../pictures/index.ts";
import { TEXTS } from "./phrases.ts";

export function rulesPages({ app, language, pictures }: Display): RulesPage[] {
  const t = TEXTS.in(language);
  const picture = pictures ? examplePicture() : undefined;
  const command = (name: string): string => app.mention(`solitaire ${name}`, language);
  const components = [
    text(t("rules-goal"), t("rules-moves")),
    ...(picture ? [gallery(picture, t("rules-example")), text(small(t("rules-example")))] : []),
    text(
      t("rules-start", { create: command("new"), daily: command("daily"), move: command("move") }),
      small(t("rules-notation")),
    ),
  ];
  return [
    { title: t("rules-basics"), part: { components, picture } },
    { title: t("rules-details"), part: { components: [text(t("rules-score")), text(t("rules-help"))] } },
  ];
}
