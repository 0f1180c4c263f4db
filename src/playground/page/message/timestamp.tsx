import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session.ts";

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function Relative({ date }: { date: Date }): VNode {
  const { me } = useSession();
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = (date.getTime() - Date.now()) / 1000;
  // Just under a day reads "in 1 day", not "in 24 hours".
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.98) ?? ["second", 1];
  return <>{new Intl.RelativeTimeFormat(me.locale).format(Math.round(seconds / size), unit)}</>;
}

/** `format` is the letter in Discord's `<t:seconds:format>`. */
export function Timestamp({ date, format = "f" }: { date: Date; format?: string }): VNode {
  const { me, t } = useSession();
  if (Number.isNaN(date.getTime())) return <span>{t("unknown")}</span>;
  // A screen reader should not read out every tick.
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString(me.locale, FORMATS.F)} aria-live="off">
      {format === "R" ? <Relative date={date} /> : date.toLocaleString(me.locale, FORMATS[format])}
    </time>
  );
}
