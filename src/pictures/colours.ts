/** The colours that all of Roost's pictures share. */
export const COLOURS = {
  ink: "#27243a",
  night: "#24404f",
  paper: "#fffaee",
  sand: "#ebe0c8",
  stone: "#b5a88e",
  white: "#ffffff",
  gold: "#ffc531",
  glow: "#fff0b3",
  teal: "#17877f",
} as const;

/** Moves a `#rrggbb` colour towards another by a share from 0 to 1. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, start: number): number => Number.parseInt(colour.slice(start, start + 2), 16);
  const channels = [1, 3, 5].map((start) => channel(from, start) * (1 - share) + channel(to, start) * share);
  return `#${Buffer.from(channels.map(Math.round)).toString("hex")}`;
}
