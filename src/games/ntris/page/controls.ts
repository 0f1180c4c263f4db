import type { Input } from "../types.ts";
import type { Repeater } from "./repeater.ts";
import type { Session } from "./session.ts";

/** By position, so that they sit together on any keyboard layout. */
const KEYS: Record<string, Input> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "rotate",
  KeyW: "rotate",
  KeyX: "rotate",
  ArrowDown: "down",
  KeyS: "down",
  Space: "drop",
};

/** Listens to the keyboard, and pauses whenever the player looks away. */
export function listen(session: Session, repeater: Repeater): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const input = KEYS[event.code];
    const playing = session.status === "playing";
    // A key that is still held from the game must not press the button that appears when it stops.
    if (event.repeat || (input && playing)) {
      if (input) event.preventDefault();
      if (input && !event.repeat) repeater.hold(input, performance.now());
    } else if (event.code === "KeyP" || event.code === "Escape") {
      if (playing) void session.pause();
      else session.resume();
    }
  });
  addEventListener("keyup", ({ code }) => KEYS[code] && repeater.release(KEYS[code]));
  const lookAway = (): void => {
    repeater.releaseAll();
    void session.pause();
  };
  addEventListener("blur", lookAway);
  addEventListener("pagehide", lookAway);
  addEventListener("focus", () => void session.refresh());
  document.addEventListener("visibilitychange", () => document.hidden && lookAway());
}
