import { expect, test } from "vitest";
import { Repeater } from "../../../src/games/ntris/page/repeater.ts";

function keyboard() {
  const pressed: string[] = [];
  const repeater = new Repeater((input) => pressed.push(input));
  const at = (...times: number[]) => {
    for (const time of times) repeater.step(time);
    return pressed.splice(0);
  };
  return { repeater, at };
}

test("a held direction repeats after a wait; rotate and drop never do", () => {
  const { repeater, at } = keyboard();
  for (const input of ["left", "rotate", "drop"] as const) repeater.hold(input, 0);
  expect([at(159), at(160, 170, 205)]).toEqual([
    ["left", "rotate", "drop"],
    ["left", "left"],
  ]);
  repeater.release("left");
  expect(at(9000)).toEqual([]);
});

test("of left and right the later wins, and down repeats beside it", () => {
  const { repeater, at } = keyboard();
  for (const input of ["left", "right", "down"] as const) repeater.hold(input, 0);
  expect(at(200).slice(3)).toEqual(["right", "down"]);
  repeater.release("right");
  expect(at(400)).toEqual(["left", "down"]);
});
