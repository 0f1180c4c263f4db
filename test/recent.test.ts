import { expect, test } from "vitest";
import { Recent } from "../src/recent.ts";

test("it keeps as many keys as it may, and forgets the one that was used longest ago", () => {
  const recent = new Recent<number>(3);
  for (const key of ["a", "b", "c", "b"]) recent.set(key, 0);
  recent.get("a");
  recent.set("d", 0);
  expect([...recent.keys()].sort()).toEqual(["a", "b", "d"]);
});
