import type { Input } from "../types.ts";

/** The wait before a held input repeats, and between repeats. The system's own key repeat is too slow, and not for touch. */
const REPEATS: Partial<Record<Input, { delay: number; every: number }>> = {
  left: { delay: 160, every: 45 },
  right: { delay: 160, every: 45 },
  down: { delay: 90, every: 35 },
};

const OPPOSITE: Partial<Record<Input, Input>> = { left: "right", right: "left" };

/** Turns held keys and buttons into inputs. */
export class Repeater {
  /** When each repeats next, in the order in which they were pressed. */
  private readonly held = new Map<Input, number>();

  constructor(private readonly press: (input: Input) => void) {}

  hold(input: Input, now: number): void {
    this.held.delete(input);
    this.held.set(input, now + (REPEATS[input]?.delay ?? Infinity));
    this.press(input);
  }

  release(input: Input): void {
    this.held.delete(input);
  }

  releaseAll(): void {
    this.held.clear();
  }

  /** Of left and right, the one that was pressed last wins. */
  step(now: number): void {
    const order = [...this.held.keys()];
    for (const [input, due] of this.held) {
      if (due > now || order.indexOf(OPPOSITE[input] ?? input) > order.indexOf(input)) continue;
      this.held.set(input, now + (REPEATS[input]?.every ?? Infinity));
      this.press(input);
    }
  }
}
