import { ButtonStyle, channelMention, userMention } from "discord.js";
import { type PrivateScreen, row, small, text } from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import { seatOf, type Table } from "../../tables/model/table.ts";
import { tablesAt } from "../history.ts";
import { keys } from "../ledger/keys.ts";
import { Ladder } from "../ledger/ladder.ts";
import { badgesOf } from "../model/badges.ts";
import { NAME_UNITS } from "../model/names.ts";
import type { Profile } from "../profiles.ts";
import { timestamp } from "../texts/formats.ts";
import { badgeGoal, badgeTitle } from "./achievements.ts";
import { type Components, type Desk, pageOf, picker, section, shownName } from "./desk.ts";
import { endedGames, nameAt, TABLES_PER_PAGE } from "./history.ts";
import { auditLines, profileDetails, summaryLine } from "./profile.ts";

const PLAYERS_PER_PAGE = 5;
const BADGES_PER_PAGE = 6;

const EMOJIS = { players: "👥", games: "🎲", finished: "🏁", achievements: "🏅" };
export type AdminList = keyof typeof EMOJIS;
export const ADMIN_LISTS = Object.keys(EMOJIS) as AdminList[];

interface Listing {
  count: number;
  list: Components;
}

async function playerEntry(desk: Desk, user: string, page: number): Promise<Components> {
  const profile = await desk.draft.get<Profile>(keys.profile(user));
  if (!profile) return [];
  const names = [profile.firstName, profile.surname].flatMap((name) => (name ? inertText(name, NAME_UNITS) : []));
  return [
    section(
      desk.button(`admin:player:${page}:${user}`, "manage"),
      [`**${shownName(profile)}**`, names.join(" ")].filter(Boolean).join(" · "),
      await summaryLine(desk, user),
      ...(await auditLines(desk, profile)),
    ),
  ];
}

async function players(desk: Desk, wanted?: string): Promise<Listing> {
  const ladder = new Ladder(desk.draft, keys.players);
  const count = await ladder.size();
  const page = pageOf(wanted, count, PLAYERS_PER_PAGE);
  const rungs = await ladder.slice(page.start, page.end);
  const entries = await Promise.all(rungs.map(([, user]) => playerEntry(desk, user, page.index)));
  return { count, list: [...entries.flat(), ...desk.pager("admin:list:players", page)] };
}

export function runningLines(desk: Desk, table: Table): string[] {
  const { texts } = desk;
  const kind = texts(`admin-kind-${table.solo ? "solo" : table.play ? "playing" : "lobby"}`);
  const creator = table.players[seatOf(table, table.creator)];
  const active = timestamp(desk.visit.roost.uptime.toWall(table.activeAt), "R");
  return [
    `**${desk.titleOf(desk.game(table.game))}** · ${kind} · ${channelMention(table.channel)}`,
    `${texts("admin-section-players")}: ${table.players.map((player) => nameAt(desk, player)).join(", ")}`,
    small(
      `${texts("admin-creator")}: ${creator ? nameAt(desk, creator) : userMention(table.creator)} · ${texts("admin-active", { when: active })}`,
    ),
  ];
}

async function games(desk: Desk, wanted?: string): Promise<Listing> {
  const ladder = new Ladder(desk.draft, keys.running);
  const count = await ladder.size();
  const page = pageOf(wanted, count, TABLES_PER_PAGE);
  const tables = await tablesAt(desk.visit.roost, desk.visit.scope, await ladder.slice(page.start, page.end));
  const entries = tables.map((table) =>
    section(desk.button(`admin:confirmEnd:${page.index}:${table.id}`, "end"), ...runningLines(desk, table)),
  );
  return { count, list: [...entries, ...desk.pager("admin:list:games", page)] };
}

function achievements(desk: Desk, wanted?: string): Listing {
  const { texts } = desk;
  const { settings } = desk.visit;
  const badges = badgesOf(desk.games, settings);
  const page = pageOf(wanted, badges.length, BADGES_PER_PAGE);
  const entries = badges.slice(page.start, page.end).map((badge) => {
    const notes = [
      desk.game(badge.game)?.title(desk.language) ?? desk.texts("all-games"),
      `${texts("admin-threshold")}: ${desk.number(badge.threshold)}`,
      ...(settings.achievements[badge.key] ? [`✏️ ${texts("admin-changed")}`] : []),
    ];
    const edit = desk.button(`admin:badge:${page.index}:${badge.key}`, "edit");
    return section(edit, badgeTitle(desk, badge), badgeGoal(desk, badge), small(notes.join(" · ")));
  });
  const note = text(small(texts("admin-achievements-note")));
  return { count: badges.length, list: [...entries, note, ...desk.pager("admin:list:achievements", page)] };
}

const LISTINGS: Record<AdminList, (desk: Desk, page?: string) => Listing | Promise<Listing>> = {
  players,
  games,
  finished: (desk, page) => endedGames(desk, keys.finished, "admin:list:finished", page),
  achievements,
};

export async function adminScreen(desk: Desk, wanted?: string, page?: string, notice = ""): Promise<PrivateScreen> {
  const { texts } = desk;
  const shown = ADMIN_LISTS.find((name) => name === wanted) ?? "players";
  const { count, list } = await LISTINGS[shown](desk, page);
  const sections = ADMIN_LISTS.map((value) => ({
    value,
    label: texts(`admin-section-${value}`),
    emoji: { name: EMOJIS[value] },
  }));
  return desk.screen([
    text(
      `## ${EMOJIS[shown]} ${texts(`admin-section-${shown}`)} (${desk.number(count)})`,
      list.length === 0 && texts("admin-nothing"),
    ),
    ...list,
    ...(notice ? [text(notice)] : []),
    picker("admin:list", texts("admin-choose-section"), sections, shown),
  ]);
}

/** `page` is the page of the list to go back to. */
export async function playerScreen(desk: Desk, profile: Profile, page: string, notice = ""): Promise<PrivateScreen> {
  return desk.screen([
    ...(await profileDetails(desk, profile)),
    ...(notice ? [text(notice)] : []),
    row(
      desk.button(`admin:edit:${page}:${profile.id}`, "edit", { style: ButtonStyle.Primary, emoji: "✏️" }),
      desk.button(`admin:confirmDelete:${page}:${profile.id}`, "delete", { style: ButtonStyle.Danger }),
      desk.button(`admin:list:players:${page}`, "back", { emoji: "↩️" }),
    ),
  ]);
}
