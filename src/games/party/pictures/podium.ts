import {
  at,
  COLOURS,
  centred,
  fillBox,
  icon,
  markIcon,
  mix,
  numeral,
  plate,
  type Scene,
  SEAT_MARKS,
  type Sprite,
  type Stamp,
  seatMark,
  sprite,
} from "../../../kit/pictures.ts";
import type { Seat } from "../../../kit/rules.ts";
import { ranked, standingsOf, upTo } from "../rules/state.ts";
import type { PublicView, Purse } from "../types.ts";
import { coin, pawn, stroke, WIDTH } from "./art.ts";

const { ink, gold, night, paper, sand, stone, white } = COLOURS;

const FLOOR = 440;
const HEIGHT = 960;
const BLOCK = { width: 196, heights: [260, 215, 180, 160], colours: [gold, "#d3dae3", "#e0a370", stone] };
const CHART = { height: 244, left: 150, right: 890, top: 34, bottom: 180 };

const starIcon = (size: number): Sprite => icon("star", size, gold, ink);

const backdrop = sprite("confetti", WIDTH, HEIGHT, (pen) => {
  fillBox(pen, night, 0, 0, WIDTH, HEIGHT);
  for (const piece of upTo(70)) {
    pen.save();
    pen.translate(20 + ((piece * 397) % 920), 20 + ((piece * piece * 53) % 330));
    pen.rotate(piece);
    fillBox(pen, SEAT_MARKS[piece % 6]?.colour ?? gold, -10, -4, 20, 8, 2);
    pen.restore();
  }
});

function block(seat: Seat, place: number, { stars, coins }: Purse, x: number): Stamp[] {
  const height = BLOCK.heights[place - 1] as number;
  const fill = BLOCK.colours[place - 1] as string;
  const top = FLOOR - height;
  const figure = (symbol: Sprite, value: number, y: number): Stamp[] => [
    centred(symbol, x - 36, y),
    at(numeral(value, 42), x - 8, y - 21),
  ];
  return [
    at(plate(BLOCK.width, height, { fill, radius: 14 }), x - BLOCK.width / 2, top),
    centred(numeral(place, 56), x, top + 34),
    at(plate(BLOCK.width - 24, 92, { fill: mix(fill, white, 0.7), radius: 10 }), x - BLOCK.width / 2 + 12, FLOOR - 100),
    ...figure(starIcon(40), stars, FLOOR - 76),
    ...figure(coin(36), coins, FLOOR - 32),
    centred(pawn(seat, 104, false), x, top - 54),
    ...(place === 1 ? [centred(icon("crown", 72, gold, ink), x, top - 136)] : []),
  ];
}

/** The winner stands second from the left, as on any podium. */
function podium({ players }: PublicView, places: number[]): Stamp[] {
  const [first, second, ...rest] = ranked(places);
  return ([second, first, ...rest] as Seat[]).flatMap((seat, column) => {
    const x = WIDTH / 2 + (column - (players.length - 1) / 2) * (BLOCK.width + 12);
    return block(seat, places[seat] as number, players[seat] as Purse, x);
  });
}

/** A line for each seat. Its marks tell it from the others, and a small offset keeps equal lines apart. */
function chart({ history, players }: PublicView, what: keyof Purse, symbol: Sprite, y: number): Stamp[] {
  const rounds = history.length - 1;
  const most = Math.max(1, ...history.flat().map((purse) => purse[what]));
  const xOf = (round: number): number => Math.round(CHART.left + ((CHART.right - CHART.left) * round) / rounds);
  const lines = players.map((_, seat) =>
    history.map((purses, round) => {
      const apart = (seat - (players.length - 1) / 2) * 7;
      const share = (purses[seat] as Purse)[what] / most;
      return [xOf(round) + 2 * apart, Math.round(CHART.bottom - (CHART.bottom - CHART.top) * share + apart)] as const;
    }),
  );
  const drawing = sprite(`chart ${lines.join(" ")}`, WIDTH - 16, CHART.height, (pen) => {
    fillBox(pen, paper, 0, 0, WIDTH - 16, CHART.height, 18);
    for (const level of [CHART.top, CHART.bottom]) stroke(pen, sand, 4, `M${CHART.left - 8} ${level}H${CHART.right}`);
    for (const [seat, points] of lines.entries()) stroke(pen, seatMark(seat).colour, 7, `M${points.join("L")}`);
  });
  const marked = upTo(rounds + 1).filter((round) => round > 0 && (rounds - round) % Math.ceil(rounds / 10) === 0);
  return [
    at(drawing, 8, y),
    centred(symbol, 52, y + (CHART.top + CHART.bottom) / 2),
    centred(numeral(most, 34), 100, y + CHART.top),
    centred(numeral(0, 34), 100, y + CHART.bottom),
    ...marked.flatMap((round) => [
      centred(numeral(round, 34, mix(stone, ink, 0.5)), 8 + xOf(round), y + CHART.height - 21),
      ...lines.map((points, seat) => {
        const [x, height] = points[round] as [number, number];
        return centred(markIcon(seatMark(seat), round === rounds ? 36 : 26), 8 + x, y + height);
      }),
    ]),
  ];
}

export const podiumScene = (view: PublicView, places: number[] = standingsOf(view.players)): Scene => ({
  width: WIDTH,
  height: HEIGHT,
  stamps: [
    at(backdrop, 0, 0),
    ...podium(view, places),
    ...chart(view, "stars", starIcon(64), FLOOR + 16),
    ...chart(view, "coins", coin(56), FLOOR + 24 + CHART.height),
  ],
});
