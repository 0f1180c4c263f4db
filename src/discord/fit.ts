import { type APIComponentInContainer, ComponentType } from "discord-api-types/v10";
import { type Button, row } from "./screen.ts";

// Estimates of what a phone makes of a message, in its pixels, so that a screen can say as much as there is room for.

/** Inside a message's box. */
export const PHONE_WIDTH = 259;
/** Inside a private message that is one screen high. */
export const SCREEN = 498;
export const LINE = 21;
/** Between any two components. */
export const GAP = 8;
export const ROW = 36 + GAP;

const SPACE = 0.27;
const EMOJI = 1.38;
/** From here on, a character is as wide as it is high, and a line may break on either side of it. */
const FIRST_WIDE = 0x2e80;
const TAG = "<".charCodeAt(0);
/** It turns the sign before it into an emoji. */
const AS_EMOJI = 0xfe0f;

/** Of the font's size. */
function advanceOf(code: number): number {
  const [letter = ""] = String.fromCharCode(code).normalize("NFD");
  if (/[*\\\u200b\u2068\u2069\p{M}]/u.test(letter)) return 0;
  if (" \u00a0\u202fijlıłіI.,:·!'’".includes(letter)) return SPACE;
  if ("frt()-".includes(letter)) return 0.37;
  if ("mwMW@жшщюЖМШЩЮ".includes(letter)) return 0.88;
  if ("мфы".includes(letter) || /\p{Lu}/u.test(letter)) return 0.7;
  if (code >= 0x2000) return 1;
  return /[\dд]/.test(letter) ? 0.6 : "cszkxyvзгстухк".includes(letter) ? 0.5 : 0.57;
}

const advances: number[] = new Array(FIRST_WIDE);

/** In sizes of the font. */
function widthOf(text: string, from = 0, to = text.length): number {
  let width = 0;
  for (let index = from; index < to; index++) {
    const code = text.charCodeAt(index);
    if (code === TAG && text[index + 1] === ":") index = Math.max(index, text.indexOf(">", index));
    else if (code >= 0xd800 && code < 0xdc00) index++;
    else {
      if (code >= FIRST_WIDE) width += code === AS_EMOJI ? EMOJI - 1 : 1;
      else width += advances[code] ??= advanceOf(code);
      continue;
    }
    width += EMOJI;
  }
  return width;
}

const WIDE = /[\u2e80-\ud7ff\uff00-\uffef]/;

/** Counts a wide character as two. */
export const lettersIn = (text: string): number => text.length + text.split(WIDE).length - 1;

/** Spaces that line up under a text in a code block, where a wide character is not quite two narrow ones. */
export const blankUnder = (text: string): string => text.replace(/./g, (each) => (WIDE.test(each) ? "\u3000" : " "));

/** Closing punctuation, and what a no-break space joins, stay with the character before. */
const BREAKS = /(?<=[\u2e80-\ud7ff\uff00-\uffef])(?![、。，：！？）」\u00a0])|(?<!\u00a0)(?=[\u3040-\ud7ff])/;

const PLAIN = { mark: "", size: 15, height: LINE };
const STYLES = [
  { mark: "-# ", size: 13, height: 18 },
  { mark: "## ", size: 21, height: 25 },
];

function heightOfLine(line: string, width: number): number {
  const { mark, size, height } = STYLES.find(({ mark }) => line.startsWith(mark)) ?? PLAIN;
  const room = width / size / (line.includes("**") ? 1.04 : 1.01);
  const hasWide = WIDE.test(line);
  let lines = 1;
  let used = 0;
  const add = (width: number): void => {
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0];
    used += width;
  };
  // Words are measured where they stand, since every screen measures its lines and splitting them is slow.
  for (let from = mark.length, to = 0; from <= line.length; from = to + 1) {
    to = line.indexOf(" ", from);
    if (to < 0) to = line.length;
    if (hasWide) for (const piece of line.slice(from, to).split(BREAKS)) add(widthOf(piece));
    else add(widthOf(line, from, to));
    used += SPACE;
  }
  return lines * height;
}

export const heightOf = (lines: readonly string[], width: number = PHONE_WIDTH): number =>
  lines.reduce((sum, line) => sum + heightOfLine(line, width), 0);

/** Bold makes letters wider, but not those that fill a square. */
const buttonWidth = ({ label = "", emoji }: Button): number =>
  Math.max(44, 18 + widthOf(label) * 14 * (WIDE.test(label) ? 1 : 1.04) + (emoji ? (label ? 28 : 20) : 0));

export const fitsOneRow = (buttons: readonly Button[]): boolean =>
  buttons.length <= 5 && buttons.reduce((sum, one) => sum + buttonWidth(one) + GAP, -GAP) <= PHONE_WIDTH;

/** As long as what a client puts in place of a date, a time from now, and the name of a channel or a command. */
const spelledOut = (content: string): string =>
  content
    .replace(/<t:\d+:f>/g, "28 September 2027 at 12:00")
    .replace(/<t:\d+:R>/g, "in 12 minutes or so")
    .replace(/<t:\d+:d>/g, "28/09/2027")
    .replace(/<#\d+>/g, "#a channel with a longer name")
    .replace(/<(\/[^:]+):\d+>/g, "**$1**");

function heightOfComponent(component: APIComponentInContainer, width: number): number {
  if (component.type === ComponentType.TextDisplay) return heightOf(spelledOut(component.content).split("\n"), width);
  if (component.type === ComponentType.ActionRow)
    return component.components[0]?.type === ComponentType.Button ? 36 : 42;
  if (component.type === ComponentType.Separator) return 5;
  if (component.type !== ComponentType.Section) return 0;
  const beside = width - 12 - buttonWidth(component.accessory as Button);
  return Math.max(36, ...component.components.map((each) => heightOfComponent(each, beside)));
}

/** With a gap after each, and without any picture's own height. */
export const heightOfAll = (components: readonly APIComponentInContainer[]): number =>
  components.reduce((sum, each) => sum + heightOfComponent(each, PHONE_WIDTH) + GAP, 0);

export const withoutEmoji = (button: Button): Button => (button.label ? { ...button, emoji: undefined } : button);

/** A row that gives up the emojis beside its labels if it would otherwise wrap. */
export function snugRow(...offered: (Button | false)[]): ReturnType<typeof row> {
  const buttons = offered.filter((button) => button !== false);
  return row(...(fitsOneRow(buttons) ? buttons : buttons.map(withoutEmoji)));
}

/** Snug rows of `most` buttons, or of fewer where a language needs more room. */
export function snugRows(buttons: readonly Button[], most = 2): ReturnType<typeof row>[] {
  if (buttons.length === 0) return [];
  let count = most;
  while (count > 1 && !fitsOneRow(buttons.slice(0, count).map(withoutEmoji))) count--;
  return [snugRow(...buttons.slice(0, count)), ...snugRows(buttons.slice(count), most)];
}
