import { type APIComponentInContainer, type APISelectMenuOption, ButtonStyle } from "discord.js";
import { type Button, menu, row, separator, small, text } from "../../discord/screen.ts";
import { LEVELS } from "../../games/computer.ts";
import { seatMark } from "../../games/seat-marks.ts";
import { leastSeats } from "../model/lobby.ts";
import { closesAt } from "../model/schedule.ts";
import { isPerson, seatOf } from "../model/table.ts";
import type { Stage } from "./stage.ts";
import { obstacleLine } from "./status.ts";

function settingsLine({ table, tabletop, look, texts, names, givesHints }: Stage): string {
  const { options, pace, hints, first } = table.setup;
  if (tabletop.turnless) return tabletop.describeOptions(options, look.language);
  // Someone who was picked to start may not have joined yet.
  const starter = first && (names[seatOf(table, first)] ?? (/^\d+$/.test(first) && `<@${first}>`));
  return [
    tabletop.describeOptions(options, look.language),
    texts(`lobby-pace-${pace}`),
    ...(givesHints ? [texts("lobby-hints", { on: hints })] : []),
    starter ? texts("lobby-starts", { name: starter }) : texts("lobby-random-start"),
  ].join(" · ");
}

function computerChoices(stage: Stage): APISelectMenuOption[] {
  const { table, tabletop, texts } = stage;
  const levels = tabletop.computer && table.players.length < tabletop.rules.maxSeats ? LEVELS : [];
  return [
    ...levels.map((level) => ({
      value: level,
      label: texts("lobby-add", { level: texts(`level-${level}`) }),
      emoji: { name: "🤖" },
    })),
    ...table.players
      .filter((player) => !isPerson(player))
      .map((player) => ({
        value: player.id,
        label: texts("lobby-remove", { name: stage.nameOf(player) }),
        emoji: { name: "➖" },
      })),
  ];
}

const starterChoices = (stage: Stage): APISelectMenuOption[] => [
  { value: "random", label: stage.texts("lobby-random"), emoji: { name: "🎲" } },
  ...stage.table.players.map((player, seat) => ({
    value: player.id,
    label: stage.nameOf(player),
    emoji: { name: seatMark(seat).emoji },
  })),
];

export function lobbyComponents(stage: Stage): APIComponentInContainer[] {
  const { table, tabletop, look, texts, names } = stage;
  const { maxSeats } = tabletop.rules;
  const hostSeat = seatOf(table, table.host);
  const lacking = leastSeats(tabletop.rules) - table.players.length;
  const computers = computerChoices(stage);
  return [
    text(`## ${tabletop.emoji} ${stage.title}`, tabletop.pitch(look.language), small(settingsLine(stage))),
    separator(),
    text(
      texts("lobby-players", { count: table.players.length, most: maxSeats }),
      ...names.map((name, seat) => (seat === hostSeat ? `${name} · 👑 ${texts("lobby-host")}` : name)),
    ),
    text(
      obstacleLine(stage),
      lacking > 0
        ? texts("lobby-needs", { count: lacking, computer: stage.hasComputer })
        : texts("lobby-ready", { host: names[hostSeat] ?? "" }),
      small(texts("lobby-closes", { when: stage.when(closesAt(table)) })),
    ),
    row(
      stage.button("join", "join", { style: lacking > 0 ? ButtonStyle.Primary : ButtonStyle.Secondary }),
      stage.button("leave", "leave"),
      stage.button("start", "start", { style: lacking > 0 ? ButtonStyle.Secondary : ButtonStyle.Success }),
    ),
    ...(computers.length > 0 ? [menu(stage.id("computers"), texts("lobby-computers-menu"), computers)] : []),
    ...(lacking > 0 || tabletop.turnless
      ? []
      : [menu(stage.id("first"), texts("lobby-first-menu"), starterChoices(stage))]),
    row(stage.rulesButton(), ...hintsSwitch(stage)),
  ];
}

export function hintsSwitch(stage: Stage): Button[] {
  if (!stage.givesHints) return [];
  const on = stage.table.setup.hints;
  return [stage.button("hints", on ? "hints-off" : "hints-on", { emoji: "💡" }, on ? "off" : "on")];
}
