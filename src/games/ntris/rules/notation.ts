import { type Batch, INPUTS, type Input, type Move, type Tap } from "../types.ts";

export const columnTaps = (columns: number): Tap[] =>
  Array.from({ length: columns }, (_, index): Tap => `column${index + 1}`);

/** Every move that a button can make on a board this wide. */
export const buttonMoves = (columns: number): Exclude<Move, Batch>[] => [
  ...INPUTS,
  "rotate2",
  "rotate3",
  ...columnTaps(columns),
  "pause",
  "resume",
];

const BUTTON_MOVES = buttonMoves(12);
/** One for each of `INPUTS`. */
const LETTERS = "LRTDX";

/** A batch is its end, then each input as a letter and how long before the end it came: `5200L900X40`. */
export function formatMove(move: Move): string {
  if (typeof move === "string") return move;
  const inputs = move.inputs.map(([time, input]) => `${LETTERS[INPUTS.indexOf(input)]}${move.until - time}`);
  return move.until + inputs.join("");
}

export function parseMove(text: string): Move | null {
  if (!/^\d{1,12}([LRTDX]\d{1,12})*$/.test(text)) return BUTTON_MOVES.find((move) => move === text) ?? null;
  const [end, ...inputs] = text.split(/(?=\D)/);
  const until = Number(end);
  return {
    until,
    inputs: inputs.map((input) => [until - Number(input.slice(1)), INPUTS[LETTERS.indexOf(input.charAt(0))] as Input]),
  };
}
