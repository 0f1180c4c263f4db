import {
  at,
  COLOURS,
  centred,
  drawPlate,
  drawText,
  fillBox,
  icon,
  mix,
  plate,
  type Scene,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../pictures/sprites.ts";

export interface Figure {
  label: string;
  value: string;
}

/** All its texts are Roost's own: names belong in the message, where any script can be shown. */
export interface Card {
  figures: Figure[];
  chartTitle: string;
  /** Where the line starts, and then where each game took it. */
  values: number[];
}

const WIDTH = 960;
const MARGIN = 24;
const GAP = 16;
const TILE_HEIGHT = 164;
const CHART = { y: MARGIN + TILE_HEIGHT + GAP, width: WIDTH - 2 * MARGIN, height: 340 };
/** The line's area, within the chart. */
const PLOT = { left: 140, right: CHART.width - 44, top: 104, bottom: CHART.height - 40 };
const FAINT = mix(COLOURS.ink, COLOURS.paper, 0.3);
const PAPER = { fill: COLOURS.paper, radius: 22 };
const RISE = icon("star", 42, COLOURS.gold, mix(COLOURS.gold, COLOURS.ink, 0.55));
const FALL = icon("circle", 24, COLOURS.white, COLOURS.ink);

/** The size at which a text of this length still fits. */
const fitted = (text: string, width: number, size: number): number =>
  Math.min(size, Math.floor(width / (text.length * 0.58)));

const tile = ({ label, value }: Figure, width: number, first: boolean): Sprite =>
  sprite(`tile ${label} ${value} ${first}`, width, TILE_HEIGHT, (pen) => {
    drawPlate(pen, width, TILE_HEIGHT, first ? { ...PAPER, fill: COLOURS.gold } : PAPER);
    drawText(pen, value, fitted(value, width - 30, 76), COLOURS.ink, width / 2, 64);
    drawText(pen, label, fitted(label, width - 4, 34), first ? COLOURS.ink : FAINT, width / 2, 130);
  });

function pointsOf(values: number[]): { x: number; y: number }[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value, index) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * index) / (values.length - 1),
    y: PLOT.bottom - (PLOT.bottom - PLOT.top) * (high === low ? 0.5 : (value - low) / (high - low)),
  }));
}

const chart = ({ chartTitle, values }: Card): Sprite =>
  sprite(`chart ${chartTitle} ${values}`, CHART.width, CHART.height, (pen) => {
    const points = pointsOf(values);
    drawPlate(pen, CHART.width, CHART.height, PAPER);
    drawText(pen, chartTitle, 36, FAINT, CHART.width / 2, 44);
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.lineTo(PLOT.right, PLOT.bottom + 20);
    pen.lineTo(PLOT.left, PLOT.bottom + 20);
    pen.fillStyle = mix(COLOURS.teal, COLOURS.paper, 0.85);
    pen.fill();
    for (const value of new Set([Math.min(...values), Math.max(...values)])) {
      const y = Math.round(points[values.indexOf(value)]?.y ?? 0);
      fillBox(pen, COLOURS.sand, PLOT.left, y - 1, PLOT.right - PLOT.left, 3);
      drawText(pen, String(value), 36, COLOURS.ink, 68, y);
    }
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    Object.assign(pen, { lineWidth: 8, lineJoin: "round", lineCap: "round", strokeStyle: COLOURS.teal });
    pen.stroke();
  });

/** A star marks each game that took the line up. */
const markers = (values: number[]): Stamp[] =>
  pointsOf(values)
    .slice(1)
    .map(({ x, y }, index) =>
      centred((values[index + 1] ?? 0) > (values[index] ?? 0) ? RISE : FALL, MARGIN + x, CHART.y + y),
    );

export function cardScene(card: Card): Scene {
  const height = CHART.y + CHART.height + MARGIN;
  const width = Math.floor((CHART.width + GAP) / card.figures.length) - GAP;
  return {
    width: WIDTH,
    height,
    stamps: [
      at(plate(WIDTH, height, { fill: COLOURS.night, radius: 0 }), 0, 0),
      ...card.figures.map((figure, index) =>
        at(tile(figure, width, index === 0), MARGIN + index * (width + GAP), MARGIN),
      ),
      at(chart(card), MARGIN, CHART.y),
      ...markers(card.values),
    ],
  };
}
