export const clip = (content: string, limit: number): string =>
  content.length <= limit ? content : `${content.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;

export const small = (line: string): string => `-# ${line}`;

const NICKNAME_LENGTH = 32;
const ZERO_WIDTH_SPACE = "\u200b";

/** One line, without the control characters that could break or reverse the text around it. For labels. */
export const plainText = (typed: string, limit: number = NICKNAME_LENGTH): string =>
  clip(typed.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").trim(), limit) || "?";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Users' text for a message: it shows as typed, and cannot ping, link, format or reorder the numbers beside it. */
export function inertText(typed: string, limit?: number): string {
  const inert = plainText(typed, limit)
    .replace(/[\\*_~`|>#[\]()-]/g, "\\$&")
    // A backslash does not stop Discord from finding a mention or an invite, but a gap does.
    .replace(/[@<:.]/g, `$&${ZERO_WIDTH_SPACE}`);
  return RIGHT_TO_LEFT.test(inert) ? `\u2068${inert}\u2069` : inert;
}
