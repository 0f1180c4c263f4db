import { clip } from "./screen.ts";

const NICKNAME_LENGTH = 32;
const ZERO_WIDTH_SPACE = "\u200b";

/** One line, without the control characters that could break or reverse the text around it. For labels. */
export const plainText = (typed: string, limit: number = NICKNAME_LENGTH): string =>
  clip(typed.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").trim(), limit) || "?";

/** Users' text for a message: it shows as typed, and cannot ping, link or format. */
export const inertText = (typed: string, limit?: number): string =>
  plainText(typed, limit)
    .replace(/[\\*_~`|>#[\]()-]/g, "\\$&")
    // A backslash does not stop Discord from finding a mention or an invite, but a gap does.
    .replace(/[@<:.]/g, `$&${ZERO_WIDTH_SPACE}`);
