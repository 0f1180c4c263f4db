import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Texts } from "../../../kit/texts.ts";
import { ROWS } from "../rules/grid.ts";
import type { Well } from "../types.ts";
import { paintNext, paintWell } from "./canvas.ts";

interface Props {
  well: Well;
  t: Texts<"arcade">;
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

export const NextPiece = ({ well: { next, size }, t }: Props): VNode => (
  <Canvas label={t("next")} shown={[next]} paint={(canvas) => paintNext(canvas, next, size === "mixed" ? 7 : size)} />
);

/** The board, and a flash over the rows that the last piece cleared. A pause hides the blocks, so it is no help. */
export function Board({ well, t, playing }: Props & { playing: boolean }): VNode {
  const { last, locked, rows, piece, saved, over } = well;
  const hidden = !playing && !over;
  // What happened before a pause is not news after it.
  const seen = useRef(locked);
  if (!playing) seen.current = locked;
  const news = last.lifeLost ? t("life-lost") : last.bonus && t("bonus");
  return (
    <>
      <Canvas
        label={t("board")}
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
