import type { APISelectMenuOption } from "discord.js";
import { LIMITS, type PrivateScreen, row, separator, text } from "../../discord/screen.ts";
import type { Tabletop } from "../../tables/tabletop.ts";
import { keys } from "../ledger/keys.ts";
import { Ladder, type Rung } from "../ledger/ladder.ts";
import { OVERALL, totalsIn } from "../model/career.ts";
import type { Profile } from "../profiles.ts";
import { careerOf, contestIn, contestMeasure, MEASURES, type Measure, standingOf } from "../rankings.ts";
import { type Desk, type Page, pageOf, picker, shownName } from "./desk.ts";

const PAGE_SIZE = 10;
const MEDALS = ["🥇", "🥈", "🥉"];
const MEASURE_EMOJIS: Record<Measure, string> = { wins: "🏅", points: "⭐", moves: "👣", rating: "📈" };

const isRated = ({ rules }: Tabletop): boolean => rules.maxSeats > 1;

/** Ratings are by game, so from all games together they lead to the first game that has them. */
const measuresOf = ({ games }: Desk, game: Tabletop | undefined): Measure[] =>
  MEASURES.filter((measure) => measure !== "rating" || (game ? isRated(game) : games.some(isRated)));

const openContests = ({ visit }: Desk, game: Tabletop | undefined): string[] =>
  game?.records.contests?.current(visit.roost.clock.now()) ?? [];

/** A closed contest can be seen for as long as it has entries. Anything else that is unknown becomes wins. */
async function knownMeasure(desk: Desk, game: Tabletop | undefined, wanted: string): Promise<string> {
  const contest = contestIn(wanted);
  if (contest === null) return measuresOf(desk, game).find((measure) => measure === wanted) ?? "wins";
  if (!game || contest.includes("#")) return "wins";
  const ladder = new Ladder(desk.draft, keys.ranking(game.id, wanted));
  return openContests(desk, game).includes(contest) || (await ladder.size()) > 0 ? wanted : "wins";
}

/** The measure on show is always among them, and so are the contests that the reader has entered, if there is room. */
async function measureOptions(desk: Desk, game: Tabletop | undefined, shown: string): Promise<APISelectMenuOption[]> {
  const { texts, language } = desk;
  const plain = measuresOf(desk, game).map((value) => ({
    value,
    label: texts(`ranking-measure-${value}`),
    emoji: { name: MEASURE_EMOJIS[value] },
  }));
  const contests = game?.records.contests;
  if (!contests) return plain;
  const open = openContests(desk, game);
  const entered = totalsIn(await careerOf(desk.draft, desk.user), game.id).contests;
  const likeliest = [contestIn(shown) ?? [], open.filter((id) => id in entered), open].flat();
  const offered = [...new Set(likeliest)].slice(0, LIMITS.choices - plain.length);
  return [
    ...plain,
    ...offered
      .sort((a, b) => open.indexOf(a) - open.indexOf(b))
      .map((id) => ({ value: contestMeasure(id), label: contests.title(id, language), emoji: { name: "🏆" } })),
  ];
}

async function linesOf(desk: Desk, ladder: Ladder, page: Page, format: (score: number) => string): Promise<string[]> {
  const rungs = await ladder.slice(page.start, page.end);
  const lines: string[] = [];
  let place = 0;
  for (const [index, [score, user]] of rungs.entries()) {
    if (index === 0) place = (await ladder.countAbove(score)) + 1;
    else if (score !== (rungs[index - 1] as Rung)[0]) place = page.start + index + 1;
    const profile = await desk.draft.get<Profile>(keys.profile(user));
    const name = profile ? shownName(profile) : desk.texts("erased-player");
    const who = user === desk.user ? `**${name}** (${desk.texts("ranking-you")})` : name;
    const medal = score !== 0 && MEDALS[place - 1];
    lines.push(`\`${place}\`\u00a0${medal ? `${medal} ` : ""}${who} · **${format(score)}**`);
  }
  return lines;
}

export async function rankingScreen(
  desk: Desk,
  gameId: string,
  wanted: string,
  wantedPage = "0",
): Promise<PrivateScreen> {
  const { texts } = desk;
  const game = desk.game(gameId) ?? (wanted === "rating" ? desk.games.find(isRated) : undefined);
  const of = game?.id ?? OVERALL;
  const measure = await knownMeasure(desk, game, wanted);
  const contests = contestIn(measure) === null ? undefined : game?.records.contests;
  const format = (score: number): string =>
    contests?.formatScore(score, desk.language) ?? (measure === "rating" ? String(score) : desk.number(score));
  const ladder = new Ladder(desk.draft, keys.ranking(of, measure));
  const page = pageOf(wantedPage, await ladder.size(), PAGE_SIZE);
  const lines = await linesOf(desk, ladder, page, format);
  const own = await standingOf(desk.draft, desk.user, of, measure);
  const ownPage = own ? Math.floor(own.index / PAGE_SIZE) : page.index;
  const options = await measureOptions(desk, game, measure);
  const id = `ranking:page:${of}:${measure}`;
  const jumps = [
    ...(page.index > 1 ? [desk.button(`${id}:0:top`, "top", { emoji: "🥇" })] : []),
    ...(ownPage === page.index ? [] : [desk.button(`${id}:${ownPage}:own`, "my-place", { emoji: "📍" })]),
  ];
  const unplaced = measure === "rating" ? texts("ranking-unrated") : texts("ranking-unranked");
  return desk.screen([
    text(`## 🏆 ${options.find(({ value }) => value === measure)?.label}`, desk.titleOf(game)),
    text(...(lines.length > 0 ? lines : [texts("ranking-empty")])),
    separator(),
    text(
      `📍 ${own ? texts("ranking-your-place", { place: desk.number(own.place), of: desk.number(own.of), score: format(own.score) }) : unplaced}`,
      wanted === "rating" && measure !== wanted && `⚠️ ${texts("ranking-no-rating")}`,
    ),
    ...desk.pager(id, page),
    ...(jumps.length > 0 ? [row(...jumps)] : []),
    desk.gameMenu(`ranking:game:${measure}`, game),
    picker(`ranking:by:${of}`, texts("ranking-choose-measure"), options, measure),
    row(desk.link("stats", of)),
  ]);
}
