export const LOCALES = ["en-US", "es-ES", "pt-BR"] as const;
export type Locale = (typeof LOCALES)[number];

export const MAX_PEOPLE = 12;
export const MAX_NAME_LENGTH = 32;
export const MAX_CHAT_LENGTH = 2000;
export const MAX_TEXT_OPTION_LENGTH = 6000;
