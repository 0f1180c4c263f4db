import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Sprite } from "../pictures/sprites.ts";
import { remembered } from "../remembered.ts";
import { ENGLISH, type Language, localeOf } from "../texts/catalogue.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../time/clock.ts";
import { Art } from "./art.tsx";

interface Reading {
  language: Language;
  /** The bot's time of day. */
  now(): number;
  emoji?(name: string, language: Language): { sprite: Sprite; said: string } | undefined;
}

export const READING = createContext<Reading>({ language: ENGLISH, now: Date.now });

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

const timesIn = remembered((language) => new Intl.RelativeTimeFormat(localeOf(language)));

/** A screen reader is not told of each tick. */
function Countdown({ to }: { to: number }): JSX.Element {
  const { language, now } = useContext(READING);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(now()), SECOND);
    return () => clearInterval(timer);
  }, [now]);
  const left = Math.max(0, to - now());
  const [unit, length] = UNITS.find(([, length]) => left >= 1.5 * length) ?? ["second", SECOND];
  const words = timesIn(language).format(Math.round(left / length), unit);
  return (
    <span role="timer" aria-live="off">
      {words}
    </span>
  );
}

// Roost's own texts use this much of Discord's markup, and users' names arrive with theirs escaped.
const MARKUP = /\\(.)|\*\*((?:\\.|[^\\])+?)\*\*|`([^`]+)`|<t:(\d+):\w>|<:(\w+):\d+>|<(\/[^:>]+):\d+>/gu;

function inline(text: string, reading: Reading): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, escaped, bold, code, time, emoji, command] = match;
    const art = emoji && reading.emoji?.(emoji, reading.language);
    parts.push(
      text.slice(end, match.index),
      escaped ?? code ?? command,
      bold && <b>{inline(bold, reading)}</b>,
      time && <Countdown to={Number(time) * SECOND} />,
      art && <Art sprite={art.sprite} width={20} class="emoji" />,
      art && <span class="unseen"> {art.said} </span>,
    );
    end = match.index + whole.length;
  }
  return [...parts, text.slice(end)];
}

/** Lines that were written for a message. */
export function Marked({ text }: { text: string }): JSX.Element {
  const reading = useContext(READING);
  return (
    <>
      {text.split("\n").map((line) => {
        const [start = "", mark] = /^(?:(-#|#+) )+/.exec(line) ?? [];
        return (
          <p key={line} class={mark === "-#" ? "small" : mark && "headline"}>
            {inline(line.slice(start.length), reading)}
          </p>
        );
      })}
    </>
  );
}
