import { type Interaction, PermissionsBitField } from "discord.js";

/** All that the bot needs. */
export const NEEDED = ["ViewChannel", "SendMessages", "SendMessagesInThreads", "AttachFiles"] as const;

/** What keeps the bot from writing in a channel as it should: a permission, a locked thread, or an unexplained refusal. */
export type Obstacle = (typeof NEEDED)[number] | "LockedThread" | "Refused";

export function obstaclesOf({ guildId, channel, appPermissions }: Interaction): Obstacle[] {
  if (!guildId) return [];
  const unused = channel?.isThread() ? "SendMessages" : "SendMessagesInThreads";
  const missing: Obstacle[] = NEEDED.filter((permission) => permission !== unused && !appPermissions.has(permission));
  return channel?.isThread() && channel.locked ? [...missing, "LockedThread"] : missing;
}

/** Without pictures there is still text. */
export const stopsPosting = (obstacles: readonly Obstacle[]): boolean =>
  obstacles.some((obstacle) => obstacle !== "AttachFiles");

/** Editing one's own message needs no right to send. */
export const stopsEditing = (obstacles: readonly Obstacle[]): boolean =>
  obstacles.some((obstacle) => obstacle === "ViewChannel" || obstacle === "LockedThread" || obstacle === "Refused");

export const lackedPermissions = (granted: string): string[] =>
  new PermissionsBitField(BigInt(granted)).missing(NEEDED).map((name) => name.replace(/\B[A-Z]/g, " $&"));

export const inviteLink = (application: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${PermissionsBitField.resolve(NEEDED)}`;
