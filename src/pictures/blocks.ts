import { mix, type Pen } from "./sprites.ts";

type Span = readonly [from: number, to: number];
type Point = readonly [x: number, y: number];

/** x runs to the right, y up and z towards the viewer. A block with no thickness is a patch of paint. */
export interface Block {
  colour: string;
  x: Span;
  y: Span;
  z: Span;
}

/** A line round the whole figure, `width` pixels thick. */
export interface Outline {
  colour: string;
  width: number;
}

/** Seen from a little to the right and above, so that a figure keeps its profile. */
const project = (x: number, y: number, z: number): Point => [x * 0.9 - z * 0.42, x * 0.13 + z * 0.27 - y];

function facesOf({ x: [x0, x1], y: [y0, y1], z: [z0, z1] }: Block): Record<"whole" | "top" | "right", Point[]> {
  const nearest = project(x1, y1, z1);
  const [left, back, right] = [project(x0, y1, z1), project(x0, y1, z0), project(x1, y1, z0)];
  const [lowLeft, low, lowRight] = [project(x0, y0, z1), project(x1, y0, z1), project(x1, y0, z0)];
  return {
    whole: [left, back, right, lowRight, low, lowLeft],
    top: [left, back, right, nearest],
    right: [nearest, right, lowRight, low],
  };
}

function trace(pen: Pen, polygons: Point[][]): void {
  pen.beginPath();
  for (const polygon of polygons) {
    pen.moveTo(...(polygon[0] as Point));
    for (const point of polygon.slice(1)) pen.lineTo(...point);
    pen.closePath();
  }
}

function fill(pen: Pen, polygon: Point[], colour: string): void {
  trace(pen, [polygon]);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * Draws shaded blocks, listed from back to front, as large as fits and standing on the bottom of the box.
 * Outlines go from the widest to the thinnest.
 */
export function drawBlocks(pen: Pen, blocks: Block[], width: number, height: number, outlines: Outline[]): void {
  const solids = blocks.map((block) => ({ colour: block.colour, ...facesOf(block) }));
  const wholes = solids.map(({ whole }) => whole);
  const xs = wholes.flat().map(([x]) => x);
  const ys = wholes.flat().map(([, y]) => y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const margin = outlines[0]?.width ?? 0;
  const scale = Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (bottom - top));

  pen.save();
  pen.transform(scale, 0, 0, scale, (width - scale * (left + right)) / 2, height - margin - scale * bottom);
  pen.lineJoin = "round";
  trace(pen, wholes);
  for (const outline of outlines) {
    pen.strokeStyle = outline.colour;
    pen.lineWidth = (2 * outline.width) / scale;
    pen.stroke();
  }
  for (const solid of solids) {
    // The near face is what the other two leave of the whole, so no seam shows between them.
    fill(pen, solid.whole, solid.colour);
    fill(pen, solid.top, mix(solid.colour, "#fffbe8", 0.3));
    fill(pen, solid.right, mix(solid.colour, "#3a2450", 0.2));
  }
  pen.restore();
}
