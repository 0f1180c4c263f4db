import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.ts";
import { openStore, storeSuite } from "./suite.ts";

storeSuite(
  async () => join(temporaryFolder(), "a folder", "roost.sqlite"),
  "CREATE TRIGGER refuse BEFORE INSERT ON keyv WHEN new.key = 'bad' BEGIN SELECT RAISE(ABORT, 'refused'); END",
);

test("a file of another kind is refused and left alone", async () => {
  const notes = join(temporaryFolder(), "notes.txt");
  const text = "These are somebody's notes, and no database.\n".repeat(9);
  writeFileSync(notes, text);
  await expect(openStore(notes)).rejects.toThrow(/Cannot use the database.*DATABASE_URL/);
  expect(readFileSync(notes, "utf8")).toBe(text);
});
