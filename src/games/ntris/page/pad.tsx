import type { VNode } from "preact";
import type { Texts } from "../../../kit/texts.ts";
import type { Input } from "../types.ts";
import type { Repeater } from "./repeater.ts";

const ICONS = {
  left: "M15 5 8 12l7 7",
  down: "M5 9l7 7 7-7",
  right: "M9 5l7 7-7 7",
  rotate: "M19 13a7 7 0 1 1-2.5-6.4L19 9M19 4v5h-5",
  drop: "M12 3v12M7 10l5 5 5-5M5 20h14",
  pause: "M9 6v12M15 6v12",
};

export const Icon = ({ name }: { name: keyof typeof ICONS }): VNode => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

const KEY_CAPS: [Input, string | null][] = [
  ["left", "←"],
  ["down", "↓"],
  ["right", "→"],
  ["rotate", "↑"],
  ["drop", null],
];

/** The on-screen buttons, which also show each one's key. */
export function Pad({ repeater, t }: { repeater: Repeater; t: Texts<"arcade"> }): VNode {
  const tap = (input: Input): void => {
    repeater.hold(input, performance.now());
    repeater.release(input);
  };
  return (
    <div class="pad">
      {KEY_CAPS.map(([input, cap]) => (
        <button
          type="button"
          key={input}
          class={input}
          aria-label={t(`input-${input}`)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            repeater.hold(input, performance.now());
          }}
          onLostPointerCapture={() => repeater.release(input)}
          // A click with no pointer comes from the keyboard or from assistive software.
          onClick={({ detail }) => detail === 0 && tap(input)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name={input} />
          <span>{t(`input-${input}`)}</span>
          <kbd>{cap ?? t("space")}</kbd>
        </button>
      ))}
    </div>
  );
}
