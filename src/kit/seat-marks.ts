/** What stands for each seat in text and in pictures. They differ in shape, so colour is never needed. */
export const SEAT_MARKS = [
  { emoji: "🔴", shape: "circle", colour: "#dd2e44" },
  { emoji: "🟦", shape: "square", colour: "#3b88c3" },
  { emoji: "🔶", shape: "diamond", colour: "#f4900c" },
  { emoji: "💜", shape: "heart", colour: "#9266cc" },
  { emoji: "🍀", shape: "clover", colour: "#5c913b" },
] as const;

export type SeatMark = (typeof SEAT_MARKS)[number];

export const seatMark = (seat: number): SeatMark => SEAT_MARKS[seat] as SeatMark;
