import type { APIComponentInContainer } from "discord.js";
import { NEEDED, type Obstacle, stopsPosting } from "../../discord/permissions.ts";
import { LIMITS, small, text, textLength } from "../../discord/screen.ts";
import type { Seat } from "../../games/game.ts";
import { tallyLines } from "../../players/screens/tally.ts";
import { type Language, listOf } from "../../texts/catalogue.ts";
import { votesCast, votesNeeded } from "../model/ending.ts";
import { closesAt, deadlineOf } from "../model/schedule.ts";
import { isHere, isPaused, isPlaying, isPresent, type Playing, type Position, pacedSeats } from "../model/table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import type { Stage } from "./stage.ts";

/** What to ask for, or "" when nothing is in the way. */
export function obstacleAdvice(obstacles: readonly Obstacle[], language: Language): string {
  const texts = TABLE_TEXTS.in(language);
  const bold = (names: readonly (typeof NEEDED)[number][]): string =>
    listOf(
      language,
      names.map((name) => `**${texts(`permission-${name}`)}**`),
    );
  if (obstacles.includes("LockedThread")) return texts("obstacle-locked");
  if (obstacles.includes("Refused")) return texts("obstacle-refused", { permissions: bold(NEEDED) });
  const missing = NEEDED.filter((name) => obstacles.includes(name));
  return missing.length > 0 ? texts("obstacle-missing", { permissions: bold(missing) }) : "";
}

export function obstacleLine({ table, look, texts }: Stage): string {
  if (table.obstacles.length === 0 || table.ending) return "";
  const meanwhile = stopsPosting(table.obstacles) ? texts("obstacle-clocks-stopped") : texts("obstacle-no-pictures");
  return `${obstacleAdvice(table.obstacles, look.language)} ${meanwhile}`;
}

function turnLine(stage: Stage, table: Playing, reader: Seat | undefined): string {
  const { texts } = stage;
  if (isPaused(table)) return texts("status-paused", { when: stage.when(closesAt(table)) });
  const { rules, turnless } = stage.tabletop;
  const waiting = pacedSeats(rules, table.play.open);
  if (waiting.length === 0 || table.solo || turnless) return "";
  const yours = reader !== undefined && waiting.includes(reader);
  const turn = yours
    ? texts("status-your-turn")
    : texts("status-turn", { names: stage.namesOf((_, seat) => waiting.includes(seat)) });
  if (!table.players.some((player, seat) => waiting.includes(seat) && isHere(player)))
    return `▶️ ${turn} · ${texts("status-thinking")}`;
  const deadline = deadlineOf(table);
  return deadline === null ? `▶️ ${turn}` : `▶️ ${turn} · ${texts("status-time-up", { when: stage.when(deadline) })}`;
}

/** Whose turn it is and until when, who is absent, or how the table ended if the game's own result does not say. */
export function statusLines(stage: Stage, reader?: Seat): string[] {
  const { table, texts } = stage;
  if (table.solo && table.ending === "deserted") return [`🏳️ ${texts("solo-gave-up")}`, ...tallyLines(stage)];
  if (table.ending && table.ending !== "finished")
    return [`🏁 ${texts(`ending-${table.ending}`)}`, ...tallyLines(stage)];
  if (!isPlaying(table)) return tallyLines(stage);
  // News of the others would move the buttons of someone who plays against the clock.
  const hurried = reader !== undefined && stage.tabletop.rules.clock?.hurries?.(table.play.open.state, reader);
  if (hurried && !isPaused(table)) return [];
  const missed = stage.namesOf((player) => isPresent(player) && player.missed > 0);
  const away = stage.namesOf((player) => player.presence === "away");
  const left = stage.namesOf((player) => player.presence === "left");
  const votes = votesCast(table);
  return [
    missed && small(texts("status-missed", { names: missed })),
    away && small(texts("status-away", { names: away })),
    left && small(texts("status-left", { names: left, computer: stage.hasComputer })),
    votes > 0 ? texts("status-votes", { cast: votes, needed: votesNeeded(table) }) : "",
    turnLine(stage, table, reader),
  ].filter(Boolean);
}

/** The latest turns in words, as many of `turns` as there is room for beside `others`. */
export function narration(
  stage: Stage,
  { state, events }: Position,
  turns: number,
  others: readonly APIComponentInContainer[],
): APIComponentInContainer[] {
  const { tabletop } = stage;
  const told = tabletop.narrate(events, stage.scene(tabletop.rules.publicView(state)), turns).slice(-turns);
  const lines = told.map((line, index) => (index === told.length - 1 ? line : small(line)));
  const room = LIMITS.text - textLength(others);
  while (lines.join("\n").length > room) lines.shift();
  return lines.length > 0 ? [text(...lines)] : [];
}
