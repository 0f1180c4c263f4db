import { counted } from "../../../texts/unconverted.ts";
import type { Refusal, Size, Tempo } from "../types.ts";

export const en = {
  sizes: {
    1: "Monominoes (1)",
    2: "Dominoes (2)",
    3: "Trominoes (3)",
    4: "Tetrominoes (4)",
    5: "Pentominoes (5)",
    6: "Hexominoes (6)",
    7: "Heptominoes (7)",
    mixed: "Mixed sizes",
  } as Record<Size, string>,
  tempos: { chat: "chat tempo", relaxed: "relaxed tempo", arcade: "arcade" } as Record<Tempo, string>,
  next: "Next:",
  gameOver: "### Game over",
  buttons: { drop: "Drop", ranking: "Best scores" },
  stats: {
    lines: (count: number): string => counted(count, "line", "lines"),
    level: (level: number): string => `level ${level}`,
    final: (score: string, lines: number, level: number, time: string): string =>
      `⭐ Score **${score}** · Lines **${lines}**\n📶 Level **${level}** · Time **${time}**`,
  },
  status: {
    ready: "▶️ Your first tap starts the clock.",
    paused: "⏸️ **Paused.** Any move carries on.",
    lineUp: "🚦 Line up your first piece.",
    howTo: "🧩 Turn it, pick a column, drop it.",
    inMoves: (count: number): string => `in ${counted(count, "move", "moves")}`,
    warning: (when: string): string => `⚠️ **Fast mode** starts ${when}`,
    fast: (when: string): string => `⚡ **Fast mode!** Ends ${when}`,
    cleared: (lines: number): string => `✨ ${counted(lines, "line", "lines")} cleared!`,
    bonus: (lines: number): string => `🎉 ${lines} lines: +200 and a life!`,
    lifeLost: "💔 A life lost; your board is back.",
  },
  race: {
    title: "Race",
    starts: (when: string): string => `⏱️ **Starts ${when}**`,
    ends: (when: string): string => `⏱️ Ends ${when}`,
    place: (place: number, racers: number): string => `place **${place}**/${racers}`,
    out: "topped out",
    youAreOut: "You have topped out. Your score stands until the race ends.",
    won: (names: string, count: number): string => `🏆 **${names} ${count === 1 ? "wins" : "share"} the race!**`,
  },
  arcade: {
    open: "Play in the browser",
    getLink: "Get my link",
    invitation: "This game runs at full speed in your browser, and is saved as you play.",
    yoursOnly: (hours: number): string =>
      `Keep the link to yourself: whoever has it plays as you. It lasts ${hours} hours.`,
    off: "This bot's host has not turned the arcade on. The chat and relaxed tempos are open.",
    unserved:
      "⚠️ This bot no longer serves the arcade. Give this game up, under **More**, to keep its score and start another.",
  },
  alt: {
    stack: (heights: string): string => `The board. Heights of its columns, from the left: ${heights}.`,
    piece: (from: number, to: number, row: number): string =>
      `The piece spans columns ${from} to ${to}, in row ${row} from the top.`,
    race: (boards: number): string =>
      `The ${boards} racers' boards, each under its player's mark. The standings follow.`,
  },
  refusals: {
    noRoom: "The piece has no room for that.",
    out: "Your game is over.",
    countdown: "Pieces cannot go down until the start.",
    noPause: "This game has no clock that you can pause.",
    wrongTempo: "That move is not for this tempo.",
    disordered: "Those moves are out of order.",
    aheadOfTime: "Those moves take more time than has passed.",
  } as Record<Refusal, string>,
  rules: {
    basics: "How to play",
    scoring: "Score and lives",
    tempos: "Tempos",
    goal: "Fit the falling pieces together. Full rows clear, and the game ends when a new piece has no room to enter.",
    pictureKey:
      "The hollow shadow shows where the piece would land. Beside the board: the next piece, score, lines, level and lives.",
    textKey: ({ falling, shadow, locked }: Record<string, string>): string =>
      `\`${falling}\` is the piece, \`${shadow}\` where it would land, and \`${locked}\` what has locked. \`~ x5 ~\` stands for 5 empty rows.`,
    steps: [
      "1. **Turn** the piece: ↻, 180° or ↺.",
      "2. Tap a **number** to slide its left edge to that column, or step with ⬅️ ➡️ ⬇️.",
      "3. **Drop** it. You need not wait between these taps.",
    ],
    start: (solo: string, race: string): string =>
      `${solo} starts your own game, with pieces of 1 to 7 cells or a mix. ${race} opens a race for 2 to 5.`,
    details: (level: number): string[] => [
      "- **Score:** 10 for each row that a piece descends, and 100 for each line.",
      "- **Bonus:** with a piece of n cells, clear n or n−1 lines at once (at least 2) for 200 more and a life.",
      "- **Levels:** one more every 9 lines, and pieces fall faster.",
      "- **Fast mode:** the last 5 seconds of every 25. Your board, score and lines are saved as it starts.",
      "- **Lives:** you start with 3. Topping out in fast mode costs one and brings back what was saved. Topping out at normal speed, or losing the last life, ends the game.",
      `- **Records:** each size and tempo has its own ranking. A solo game that reaches level ${level} counts as a win.`,
    ],
    tempoList: [
      "- **Chat:** pieces fall at a quarter of arcade speed. It pauses by itself after 10 seconds without a tap.",
      "- **Relaxed:** no clock. The piece falls a row with each move, or 3 in fast mode, which is 5 moves in every 25.",
      "- **Arcade:** full speed in your browser, by keyboard or touch, if this bot's host has turned it on.",
      "- **Race:** everyone gets the same pieces for 3 minutes at chat tempo, with no pause. The highest score wins.",
    ],
  },
};

export type NtrisTexts = typeof en;
