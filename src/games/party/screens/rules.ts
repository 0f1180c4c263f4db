import type { Look } from "../../../discord/installation.ts";
import { gallery, small, text } from "../../../discord/screen.ts";
import type { RulesPage } from "../../../tables/tabletop.ts";
import { examplePicture } from "../pictures/index.ts";
import { TEXTS } from "../texts/index.ts";
import { CARDS, type Card, DUELS, MINIGAMES } from "../types.ts";
import { ICONS } from "./phrases.ts";

export function rulesPages({ language, pictures, app }: Look): RulesPage[] {
  const { rules, table, duel, minigame } = TEXTS[language];
  const picture = pictures ? examplePicture() : undefined;
  const basics = [
    text(rules.goal, ...rules.turn),
    ...(picture ? [gallery(picture, rules.example), text(small(rules.example))] : []),
    text(table.legend),
    text(rules.start(app.mention("party new")), small(rules.island), small(rules.switches)),
  ];
  const cards = Object.entries(CARDS).map(([card, count]) => `- ${rules.cards[card as Card]} (×${count})`);
  const duels = DUELS.flatMap((kind) => [
    `${ICONS[kind]} **${duel.names[kind]}.** ${duel.how[kind]}`,
    small(duel.stakes[kind]),
  ]);
  const minigames = MINIGAMES.map((kind) => `${ICONS[kind]} **${minigame.names[kind]}.** ${minigame.how[kind]}`);
  return [
    { title: rules.basics, part: { components: basics, picture } },
    { title: rules.events, part: { components: [text(rules.stack, ...cards), text(small(rules.finePrint))] } },
    { title: rules.contests, part: { components: [text(...duels), text(...minigames, small(rules.prizes))] } },
  ];
}
