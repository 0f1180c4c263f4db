import { gallery, type PrivateScreen, row, small, text } from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import { type Awarded, type Badge, badgesOf, hasEarned, progressOf } from "../model/badges.ts";
import { type Career, OVERALL } from "../model/career.ts";
import { medalsPicture } from "../pictures/index.ts";
import { MEDALS_SHOWN } from "../pictures/medals.ts";
import { timestamp } from "../texts/formats.ts";
import { type Desk, pageOf } from "./desk.ts";
import { announcement, BADGE_NAME_LENGTH } from "./tally.ts";

export const GOAL_LENGTH = 120;
const BAR_CELLS = 10;

export const badgeTitle = ({ language }: Desk, { emoji, name }: Badge): string =>
  `${emoji} **${inertText(name(language), BADGE_NAME_LENGTH)}**`;

export const badgeGoal = ({ language }: Desk, badge: Badge): string => inertText(badge.goal(language), GOAL_LENGTH);

const percentOf = (career: Career, badge: Badge): number =>
  hasEarned(career, badge) ? 100 : Math.max(0, Math.floor((100 * progressOf(career, badge)) / badge.threshold));

function progressLine(desk: Desk, career: Career, badge: Badge): string {
  const percent = percentOf(career, badge);
  const since = career.earned[badge.key];
  if (percent === 100) return `✅ ${desk.texts("achievements-earned")}${since ? ` · ${timestamp(since, "d")}` : ""}`;
  const bar = "▰".repeat(Math.floor((percent * BAR_CELLS) / 100)).padEnd(BAR_CELLS, "▱");
  return `${bar} ${desk.number(progressOf(career, badge))}/${desk.number(badge.threshold)}`;
}

export function achievementsScreen(
  desk: Desk,
  { career, earned: fresh }: Awarded,
  gameId?: string,
  wanted?: string,
): PrivateScreen {
  const { texts, language, visit } = desk;
  const game = desk.game(gameId);
  const all = badgesOf(desk.games, visit.settings);
  const listed = game ? all.filter((badge) => badge.game === game.id) : all;
  const page = pageOf(wanted, listed.length, MEDALS_SHOWN);
  const shown = listed.slice(page.start, page.end);
  const feats = [...new Set(all.map(({ game, original }) => `${game} ${original.feat}`))];
  const medals = shown.map((badge) => ({
    kind: feats.indexOf(`${badge.game} ${badge.original.feat}`),
    percent: percentOf(career, badge),
  }));
  const picture = visit.look.pictures && shown.length > 0 ? medalsPicture(medals) : undefined;
  const altText = shown.map((badge) => `${badge.name(language)}: ${percentOf(career, badge)}%`).join(", ");
  const earned = listed.filter((badge) => hasEarned(career, badge)).length;
  const entries = shown.map((badge) => {
    const from = !game && desk.game(badge.game)?.title(language);
    return text(
      `${badgeTitle(desk, badge)}${from ? ` · ${from}` : ""}`,
      progressLine(desk, career, badge),
      small(badgeGoal(desk, badge)),
    );
  });
  return desk.screen(
    [
      text(
        `## 🏅 ${texts("achievements-title")}`,
        `${desk.titleOf(game)} · ${texts("achievements-count", { earned, all: listed.length })}`,
      ),
      ...(picture ? [gallery(picture, altText)] : []),
      ...entries,
      ...(fresh.length > 0 ? [text(`🎉 ${announcement(fresh, language)}`)] : []),
      ...desk.pager(`achievements:page:${game?.id ?? OVERALL}`, page),
      desk.gameMenu("achievements:page", game),
      row(desk.link("stats", game?.id ?? OVERALL), desk.link("profile")),
    ],
    { picture },
  );
}
