import { RESTJSONErrorCodes as Code } from "discord.js";
import { errorCode } from "../../discord/messages.ts";
import type { Obstacle } from "../../discord/permissions.ts";
import type { Roost } from "../../roost.ts";
import { noticeObstacles } from "../model/arrival.ts";
import { end } from "../model/ending.ts";
import type { Table, TableRef } from "../model/table.ts";
import { Stage } from "../screens/stage.ts";

const OBSTACLES: Record<number, Obstacle> = {
  [Code.MissingAccess]: "Refused",
  [Code.MissingPermissions]: "Refused",
  [Code.UnknownGuild]: "Refused",
  [Code.ThreadLocked]: "LockedThread",
};

export const publicStage = ({ app, tabletops, uptime }: Roost, table: Table): Stage =>
  new Stage(
    table,
    tabletops.of(table),
    { app, language: table.language, pictures: !table.obstacles.includes("AttachFiles") },
    uptime,
  );

/** Records on the table why its channel refused a message. Any other error is thrown again. */
export async function noteRefusal(roost: Roost, ref: TableRef, error: unknown): Promise<void> {
  const code = errorCode(error) ?? 0;
  const obstacle = OBSTACLES[code];
  if (!obstacle && code !== Code.UnknownChannel) throw error;
  const now = roost.uptime.now();
  let noted = false;
  const changed = await roost.tables.change(ref, (table) => {
    const next = obstacle ? noticeObstacles(table, [obstacle], now) : end(table, "channelGone", now);
    noted = next !== table;
    return next;
  });
  if (changed && noted) roost.delivery.publish(changed.table);
}

/** Clearing a message away is a courtesy: it may be gone already, or out of reach. */
export async function tidyAway(roost: Roost, deletion: Promise<void>): Promise<void> {
  await deletion.catch((err: unknown) => roost.log.debug({ err }, "Could not delete an old message"));
}
