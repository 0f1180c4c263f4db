import Database from "libsql";
import { expect, test } from "vitest";
import { movesOffered, textOf } from "../support/messages.ts";
import { World } from "../support/world.ts";

test("after another program held the write lock, confirmed moves are on disk", async () => {
  const world = await World.start();
  world.expectErrors = true;
  let panel = await world.command(world.ana, "solitaire new", { deal: "any" });
  const other = new Database(world.databasePath);
  other.exec("BEGIN IMMEDIATE");
  const refused = world.ana.command(world.channel, "cubirds new");
  expect(textOf((await refused).message)).toContain("went wrong");
  other.exec("ROLLBACK");

  for (let moves = 0; moves < 12; moves++) {
    const turn = movesOffered(panel).find((id) => id.endsWith(":T")) as string;
    panel = await world.answer(world.ana.click(panel, turn));
  }
  const [stored] = other.prepare("SELECT value FROM keyv WHERE key LIKE '%:table:%'").all() as { value: string }[];
  other.close();
  expect(JSON.parse(stored.value).value.play.logged).toBe(12);
});
