import type { Display, RulesPage } from "../../../kit/game.ts";
import { gallery, small, text } from "../../../kit/screens.ts";
import { examplePicture } from "../pictures/index.ts";
import { CARDS, type Card, DUELS, MINIGAMES } from "../types.ts";
import { ICONS, TEXTS } from "./phrases.ts";

export function rulesPages({ language, pictures, app }: Display): RulesPage[] {
  const t = TEXTS.in(language);
  const picture = pictures ? examplePicture() : undefined;
  const basics = [
    text(t("rules-goal"), t("rules-turn")),
    ...(picture ? [gallery(picture, t("rules-example")), text(small(t("rules-example")))] : []),
    text(t("table-legend")),
    text(
      t("rules-start", { create: app.mention("party new", language) }),
      small(t("rules-island")),
      small(t("rules-switches")),
    ),
  ];
  const cards = Object.entries(CARDS).map(([card, count]) => `- ${t(`rules-card-${card as Card}`)} (×${count})`);
  const duels = DUELS.flatMap((kind) => [
    `${ICONS[kind]} **${t(`duel-name-${kind}`)}.** ${t(`duel-how-${kind}`)}`,
    small(t(`duel-stakes-${kind}`)),
  ]);
  const minigames = MINIGAMES.map(
    (kind) => `${ICONS[kind]} **${t(`minigame-name-${kind}`)}.** ${t(`minigame-how-${kind}`)}`,
  );
  return [
    { title: t("rules-basics"), part: { components: basics, picture } },
    {
      title: t("rules-events"),
      part: { components: [text(t("rules-stack"), ...cards), text(small(t("rules-fine-print")))] },
    },
    {
      title: t("rules-contests"),
      part: { components: [text(...duels), text(...minigames, small(t("rules-prizes")), small(t("rules-delay")))] },
    },
  ];
}
