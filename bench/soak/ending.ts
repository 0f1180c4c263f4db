import { setTimeout as sleep } from "node:timers/promises";
import type { Person } from "../../src/stand-in/index.ts";
import { customIds, panelOf } from "../support/rig.ts";
import { isSolo } from "./games.ts";
import type { Party } from "./guest.ts";
import type { Journal } from "./journal.ts";

/** Longer than the bot's last retry of an edit, and than any wait that a game asks for. */
export const STUCK_AFTER_MS = 90_000;

async function eventually(happened: () => boolean | Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + STUCK_AFTER_MS;
  while (!(await happened())) {
    if (performance.now() > deadline) return false;
    await sleep(200);
  }
  return true;
}

/** Once the faults have stopped, every table must take another move. */
export async function expectMove(party: Party, journal: Journal): Promise<void> {
  const { moves, movedAt, channel, people } = party;
  const stalled = performance.now() - movedAt >= STUCK_AFTER_MS;
  if (!stalled && (await eventually(() => party.moves > moves))) return;
  const panels = people.map((person) => JSON.stringify(panelOf(person, channel)?.components));
  journal.report("Stuck tables", `No move in #${channel.name}, whose panels show ${panels.join(" and ")}`);
}

/** Ends a channel's game, and checks that the public table shows so. */
export async function closeDown({ channel, people, pastime }: Party, admin: Person, journal: Journal): Promise<void> {
  const command = `${pastime.game} end`;
  if (isSolo(pastime)) return void (await people[0]?.command(channel, command));
  const isClosed = async (): Promise<boolean> => {
    await admin.command(channel, command);
    const table = channel.messages.findLast((message) => customIds(message, /:(panel|join|rematch)$/).length > 0);
    return customIds(table, /:(panel|join)$/).length === 0;
  };
  if (!(await eventually(isClosed))) journal.report("Stuck tables", `#${channel.name} still shows a running game`);
}
