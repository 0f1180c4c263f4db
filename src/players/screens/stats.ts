import { gallery, type Part, type PrivateScreen, type PublicScreen, row, small, text } from "../../discord/screen.ts";
import type { Tabletop } from "../../tables/tabletop.ts";
import { keys } from "../ledger/keys.ts";
import { Ladder } from "../ledger/ladder.ts";
import { type Career, type GameTotals, OVERALL, totalsIn } from "../model/career.ts";
import { shownRating } from "../model/ratings.ts";
import { NO_SUMS, type ServerTotals } from "../model/server-totals.ts";
import type { Card } from "../pictures/card.ts";
import { cardPicture } from "../pictures/index.ts";
import type { Profile } from "../profiles.ts";
import { careerOf } from "../rankings.ts";
import { duration, percent } from "../texts/formats.ts";
import { ACCENT, type Desk, shownName } from "./desk.ts";

const RATINGS_TOLD = 6;
const BESTS_TOLD = 5;

/** Labelled figures on one line. */
const facts = (...pairs: [label: string, value: string][]): string =>
  pairs.map(([label, value]) => `${label}:\u00a0**${value}**`).join(" · ");

function cardOf(desk: Desk, { played, won, bestStreak, recent, skill, ratings }: GameTotals): Card {
  const { texts } = desk;
  const figures = [
    { label: texts("stats-won"), value: desk.number(won) },
    { label: texts("stats-played"), value: desk.number(played) },
    { label: texts("stats-win-rate"), value: percent(won, played) },
  ];
  if (skill) {
    const rating = { label: texts("stats-rating"), value: String(shownRating(skill)) };
    return { figures: [rating, ...figures], chartTitle: texts("stats-ratings"), values: ratings };
  }
  const values = [2 * won - played];
  for (const wasWon of recent.toReversed()) values.unshift((values[0] as number) - (wasWon ? 1 : -1));
  return {
    figures: [...figures, { label: texts("stats-best-streak"), value: desk.number(bestStreak) }],
    chartTitle: texts("stats-results"),
    values,
  };
}

function chartInWords({ texts }: Desk, { recent, ratings }: GameTotals): string[] {
  return [
    `${texts("stats-latest")}: ${recent
      .slice(-10)
      .map((won) => (won ? "✅" : "❌"))
      .join("")}`,
    ...(ratings.length > 0 ? [`${texts("stats-ratings")}: ${ratings.slice(-RATINGS_TOLD).join(" → ")}`] : []),
  ];
}

function totalsLines(desk: Desk, totals: GameTotals): string[] {
  const { texts } = desk;
  const { played, won, winMoves, winTime, skill } = totals;
  const of = (figure: "played" | "moves" | "points" | "streak" | "bestStreak"): [string, string] => [
    texts(figure === "bestStreak" ? "stats-best-streak" : `stats-${figure}`),
    desk.number(totals[figure]),
  ];
  return [
    ...(skill ? [facts([texts("stats-rating"), String(shownRating(skill))])] : []),
    facts(
      of("played"),
      [texts("stats-won"), `${desk.number(won)}\u00a0(${percent(won, played)})`],
      [texts("stats-lost"), desk.number(played - won)],
    ),
    facts(of("points"), of("moves")),
    facts([texts("stats-time"), duration(desk.texts, totals.time)]),
    facts(of("streak"), of("bestStreak")),
    ...(winMoves && winTime
      ? [
          texts("stats-win-moves", { fewest: desk.number(winMoves[0]), most: desk.number(winMoves[1]) }),
          texts("stats-win-time", {
            shortest: duration(desk.texts, winTime[0]),
            longest: duration(desk.texts, winTime[1]),
          }),
        ]
      : [small(texts("stats-no-wins"))]),
  ];
}

function gameByGame(desk: Desk, career: Career): string[] {
  const { texts } = desk;
  return desk.games.flatMap((game) => {
    const { played, won, skill } = totalsIn(career, game.id);
    const rating = skill ? ` · ${facts([texts("stats-rating"), String(shownRating(skill))])}` : "";
    const wins = facts([texts("stats-won"), `${desk.number(won)}/${desk.number(played)}`]);
    return played > 0 ? `${desk.titleOf(game)} · ${wins}${rating}` : [];
  });
}

/** In the contests that they entered most lately. */
function bestScores({ texts, language }: Desk, { records: { contests } }: Tabletop, totals: GameTotals): string[] {
  const bests = Object.entries(totals.contests).slice(-BESTS_TOLD);
  if (!contests || bests.length === 0) return [];
  const lines = bests.map(([id, score]) =>
    facts([contests.title(id, language), contests.formatScore(score, language)]),
  );
  return [`🏆 ${texts("stats-bests")}`, ...lines];
}

async function cardPart(desk: Desk, game: Tabletop | undefined, pictures: boolean): Promise<Part & { played: number }> {
  const { draft, user, texts, visit } = desk;
  const profile = await draft.get<Profile>(keys.profile(user));
  const career = await careerOf(draft, user);
  const totals = totalsIn(career, game?.id ?? OVERALL);
  const { played } = totals;
  const heading = text(`## 📊 ${profile ? shownName(profile) : texts("erased-player")}`, desk.titleOf(game));
  const create = visit.roost.app.mention(`${(game ?? desk.games[0])?.id} new`);
  if (played === 0) return { played, components: [heading, text(texts("stats-none", { create }))] };
  const details = game ? bestScores(desk, game, totals) : gameByGame(desk, career);
  const paragraphs = [totalsLines(desk, totals), pictures ? [] : chartInWords(desk, totals), details];
  const body = paragraphs.filter((lines) => lines.length > 0).map((lines) => text(...lines));
  if (!pictures) return { played, components: [heading, ...body] };
  const card = cardOf(desk, totals);
  const picture = cardPicture(card);
  const figures = card.figures.map(({ label, value }) => `${label}: ${value}`).join(", ");
  const altText = `${figures}. ${card.chartTitle}: ${card.values.join(", ")}.`;
  return { played, picture, components: [heading, gallery(picture, altText), ...body] };
}

export async function statsScreen(desk: Desk, gameId?: string): Promise<PrivateScreen> {
  const game = desk.game(gameId);
  const of = game?.id ?? OVERALL;
  const { components, picture, played } = await cardPart(desk, game, desk.visit.look.pictures);
  const controls = [
    desk.gameMenu("stats:own", game),
    row(desk.link("history"), played > 0 && desk.button(`stats:share:${of}`, "share", { emoji: "📣" })),
    row(desk.link("ranking", of), desk.link("server-stats", of)),
    row(desk.link("achievements", of), desk.link("profile")),
  ];
  return desk.screen([...components, ...controls], { picture });
}

/** It shows the handle or the nickname, and never the first name or surname. */
export async function sharedCard(desk: Desk, gameId: string | undefined, pictures: boolean): Promise<PublicScreen> {
  const { components, picture } = await cardPart(desk, desk.game(gameId), pictures);
  const invitation = text(small(desk.texts("stats-invitation", { stats: desk.visit.roost.app.mention("stats") })));
  return { audience: "public", accent: ACCENT, picture, components: [...components, invitation] };
}

export async function serverScreen(desk: Desk, gameId?: string): Promise<PrivateScreen> {
  const { texts } = desk;
  const game = desk.game(gameId);
  const of = game?.id ?? OVERALL;
  const { games, won, time, results, points, moves } =
    (await desk.draft.get<ServerTotals>(keys.serverTotals))?.[of] ?? NO_SUMS;
  const players = await new Ladder(desk.draft, keys.ranking(of, "wins")).size();
  return desk.screen([
    text(`## 🏠 ${texts("stats-server")}`, desk.titleOf(game)),
    text(
      facts([texts("stats-games"), desk.number(games)], [texts("stats-players"), desk.number(players)]),
      facts([texts("stats-won"), desk.number(won)], [texts("stats-lost"), desk.number(games - won)]),
      facts([texts("stats-time"), duration(desk.texts, time)]),
    ),
    text(
      facts([texts("stats-mean-points"), desk.number(points / (results || 1))]),
      facts([texts("stats-mean-moves"), desk.number(moves / (results || 1))]),
      facts([texts("stats-mean-time"), duration(desk.texts, time / (games || 1))]),
      small(texts("stats-server-note")),
    ),
    desk.gameMenu("stats:server", game),
    row(desk.button(`stats:own:${of}`, "my-stats", { emoji: "📊" }), desk.link("ranking", of)),
  ]);
}
