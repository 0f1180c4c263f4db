/** A fault that whoever runs the bot can mend. Its message is one line that names the cause and the cure. */
export class SetupError extends Error {}

export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message || error.name : String(error)).replace(/\s+/g, " ");
