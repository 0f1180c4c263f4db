import type { TableRef } from "./model/table.ts";

export const keys = {
  table: ({ scope, id }: TableRef): string => `${scope}:table:${id}`,
  /** The id of the latest table in a channel. */
  channel: (scope: string, channel: string): string => `${scope}:channel:${channel}`,
  /** The id of a person's latest solo game of one kind. */
  solo: (scope: string, game: string, user: string): string => `${scope}:solo:${game}:${user}`,
  logPage: ({ scope, id }: TableRef, page: number): string => `${scope}:log:${id}:${page}`,
  /** The id of the public table message. */
  board: ({ scope, id }: TableRef): string => `${scope}:board:${id}`,
  ping: ({ scope, id }: TableRef): string => `${scope}:ping:${id}`,
};
