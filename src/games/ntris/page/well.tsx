import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROWS } from "../rules/grid.ts";
import type { Well } from "../types.ts";
import { paintNext, paintWell } from "./canvas.ts";
import type { PageTexts } from "./texts.ts";

interface Props {
  well: Well;
  texts: PageTexts;
}

/** Painted again only when something in `shown`, or the window, has changed. */
function Canvas({
  label,
  shown,
  paint,
}: {
  label: string;
  shown: unknown[];
  paint(canvas: HTMLCanvasElement): void;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current as HTMLCanvasElement), [...shown, innerWidth, innerHeight]);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}

export const NextPiece = ({ well: { next, size }, texts }: Props): VNode => (
  <Canvas label={texts.next} shown={[next]} paint={(canvas) => paintNext(canvas, next, size === "mixed" ? 7 : size)} />
);

/** The board, and a flash over the rows that the last piece cleared. A pause hides the blocks, so it is no help. */
export function Board({ well, texts, playing }: Props & { playing: boolean }): VNode {
  const { last, locked, rows, piece, saved, over } = well;
  const hidden = !playing && !over;
  // What happened before a pause is not news after it.
  const seen = useRef(locked);
  if (!playing) seen.current = locked;
  const news = last.lifeLost ? texts.lifeLost : last.bonus && texts.bonus;
  return (
    <>
      <Canvas
        label={texts.board}
        shown={[rows, piece, saved, hidden]}
        paint={(canvas) => paintWell(canvas, well, hidden)}
      />
      {locked !== seen.current && (
        <div key={locked}>
          {last.cleared.map((row) => (
            <div key={row} class="flash" style={{ top: `${(100 * row) / ROWS}%` }} />
          ))}
          {news && <p class="news">{news}</p>}
        </div>
      )}
    </>
  );
}
