import { inertText } from "../../discord/user-text.ts";
import type { Player } from "../../tables/model/table.ts";
import type { Stage } from "../../tables/screens/stage.ts";
import { TABLE_TEXTS } from "../../tables/texts/index.ts";
import { type Language, numberIn } from "../../texts/catalogue.ts";
import type { Badge } from "../model/badges.ts";
import type { Mark } from "../model/tally.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";

/** A game can earn many at once after an admin has lowered thresholds, and the end screen has little room. */
const ANNOUNCED = 4;
export const BADGE_NAME_LENGTH = 40;

export function playerName(player: Player, language: Language, clean: (name: string) => string): string {
  const texts = TABLE_TEXTS.in(language);
  if (player.level) return texts("computer", { number: player.name, level: texts(`level-${player.level}`) });
  return player.name === "" ? PLAYER_TEXTS.in(language)("erased-player") : clean(player.name);
}

export function ratingChange([before, after]: readonly [number, number]): string {
  return `${before} → **${after}** (${after < before ? "−" : "+"}${Math.abs(after - before)})`;
}

const namedIn = ({ earned }: Pick<Mark, "earned">): Pick<Badge, "emoji" | "name">[] =>
  earned.map(({ emoji, name }) => ({ emoji, name: (language) => name[language] ?? name.en ?? "" }));

export function announcement(earned: readonly Pick<Badge, "emoji" | "name">[], language: Language): string {
  const badges = earned
    .slice(0, ANNOUNCED)
    .map(({ emoji, name }) => `${emoji} **${inertText(name(language), BADGE_NAME_LENGTH)}**`);
  if (earned.length > ANNOUNCED) badges.push(`+${earned.length - ANNOUNCED}`);
  return `${PLAYER_TEXTS.in(language)("tally-earned", { count: earned.length })}: ${badges.join(", ")}`;
}

function newsOf(
  { table, tabletop, look: { language } }: Stage,
  { rating, contest, earned }: Mark,
  name: string,
): string[] {
  const texts = PLAYER_TEXTS.in(language);
  const who = table.solo ? "" : `${name} · `;
  const title = contest && tabletop.records.contests?.title(contest.id, language);
  return [
    rating ? `${who}${texts("stats-rating")} ${ratingChange(rating)}` : "",
    title
      ? `🏆 ${who}${texts("tally-contest", { title, place: numberIn(language, contest.place), of: numberIn(language, contest.of) })}`
      : "",
    earned.length > 0 ? `🎉 ${who}${announcement(namedIn({ earned }), language)}` : "",
  ];
}

/** For the end screen: changes of rating, then places in contests, then new achievements. */
export function tallyLines(stage: Stage): string[] {
  const news = stage.table.tally?.marks.map((mark, seat) => (mark ? newsOf(stage, mark, stage.names[seat] ?? "") : []));
  return [0, 1, 2].flatMap((kind) => news?.flatMap((lines) => lines[kind] || []) ?? []);
}
