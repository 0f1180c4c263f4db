import { gallery, type Part } from "../discord/screen.ts";
import { lettering } from "../pictures/lettering.ts";
import { Painter } from "../pictures/painter.ts";
import {
  at,
  COLOURS,
  centred,
  fillBox,
  icon,
  markIcon,
  mix,
  numeral,
  once,
  plate,
  type Scene,
  type Sprite,
  type Stamp,
  sprite,
} from "../pictures/sprites.ts";
import { catalogue, type Language, labelled } from "../texts/catalogue.ts";
import { blockStar, type Scenery, sceneryStamps, standing, trophy, STAGE_WIDTH as WIDTH } from "./celebration.ts";
import { SEAT_MARKS, seatMark } from "./seat-marks.ts";

export const ENDING_TEXTS = catalogue("endings");

/** A number beside a name. Its icon is at most 36 pixels high. */
export interface Figure {
  value: number | string;
  icon?: Sprite;
}

export interface Entrant {
  /** Bare, as in `Scene.labels`. */
  name: string;
  place: number;
  /** Gives it that seat's mark. */
  seat?: number;
  figures: Figure[];
  /** The figures in words, for the alt text. */
  said?: string;
}

/** What stands on a stage that is `STAGE_WIDTH` wide and from 160 to 340 pixels high. */
export type Art = (height: number) => Stamp[];

export interface Result {
  language: Language;
  title: string;
  /** How it was won. */
  headline?: string;
  /** In any order. The best five are drawn. */
  entrants: Entrant[];
  /** Its colours must be among the theme's. Without it there is a trophy. */
  art?: Art;
  /** What the art shows, for the alt text. */
  caption?: string;
  theme?: Theme;
}

const { ink, night, paper, gold, glow, white } = COLOURS;
const HEIGHT = 480;
const HEADER = 52;
const GAP = 4;
const MARGIN = 8;
const MOST_SHOWN = 5;
const FIGURE_SIZE = 30;

const BAND = sprite("band", WIDTH, HEADER, (pen) => fillBox(pen, night, 0, 0, WIDTH, HEADER));

function headerStamps({ title, headline, language }: Result): Stamp[] {
  const [size, y, titleWidth] = [32, 2, 216];
  if (!headline) return [at(lettering(title, { width: WIDTH - 24, size, language, colour: white }), 12, y)];
  return [
    at(lettering(title, { width: titleWidth, size, language, colour: white, align: "left" }), 12, y),
    at(
      lettering(headline, { width: WIDTH - 32 - titleWidth, size, language, colour: gold, align: "right" }),
      titleWidth + 20,
      y,
    ),
  ];
}

const digits = ({ value }: Figure): Sprite => once(numeral(value, FIGURE_SIZE));
const figureWidth = (figure: Figure | undefined): number =>
  figure ? digits(figure).width + (figure.icon?.width ?? 0) + 14 : 0;

interface Row {
  entrant: Entrant;
  lit: boolean;
  height: number;
  fallback: string;
  language: Language;
}

/** `columns` has the width of each figure, so that they line up from row to row. */
function rowStamps({ entrant, lit, height, fallback, language }: Row, top: number, columns: number[]): Stamp[] {
  const { name, place, seat, figures } = entrant;
  const y = top + height / 2;
  const face = lit ? { fill: glow, radius: 12, rim: { colour: gold, width: 4 } } : { fill: paper, radius: 10 };
  const stamps = [at(plate(WIDTH - 2 * MARGIN, height, face), MARGIN, top)];
  if (place === 1) stamps.push(centred(icon("crown", Math.min(46, height - 10), gold, ink), 42, y));
  else if (!lit) stamps.push(centred(numeral(place, FIGURE_SIZE, mix(ink, paper, 0.3)), 42, y));
  let left = lit && place > 1 ? 24 : 72;
  if (seat !== undefined) {
    stamps.push(centred(markIcon(seatMark(seat), 30), left + 15, y));
    left += 38;
  }
  let x = WIDTH - MARGIN - 2 - columns.reduce((sum, width) => sum + width, 0);
  const size = Math.min(48, Math.floor(height / 1.5));
  const align = seat === undefined && columns.length === 0 ? "center" : "left";
  // A name that stands alone is in the middle of the picture.
  const width = align === "center" ? WIDTH - 2 * left : x - left - 6;
  const label = lettering(name, { width, size, colour: ink, align, fallback, language });
  stamps.push(at(label, left, y - label.height / 2));
  figures.forEach((figure, index) => {
    const { icon: symbol } = figure;
    if (symbol) stamps.push(at(symbol, x, y - symbol.height / 2));
    stamps.push(at(digits(figure), x + (symbol?.width ?? 0) + 2, y - FIGURE_SIZE / 2));
    x += columns[index] as number;
  });
  return stamps;
}

const trophyArt: Art = (height) => [
  standing(trophy(height - 26), WIDTH / 2, height),
  ...[-1, 1].flatMap((side) => [
    standing(blockStar(84), WIDTH / 2 + side * 176, height, Math.round(height * 0.3)),
    standing(blockStar(60), WIDTH / 2 + side * 264, height),
  ]),
];

const ranked = (entrants: Entrant[]): Entrant[] => entrants.toSorted((a, b) => a.place - b.place).slice(0, MOST_SHOWN);

function resultScene(result: Result, scenery: Scenery): Scene {
  const shown = ranked(result.entrants);
  const isLit = ({ place }: Entrant): boolean => place === 1 || shown.length === 1;
  const litHeight = shown.filter(isLit).length > 1 ? 66 - 4 * shown.length : 84 - 4 * shown.length;
  const rows = shown.map((entrant, index): Row => {
    const fallback = ENDING_TEXTS.in(result.language)("player", { number: (entrant.seat ?? index) + 1 });
    const lit = isLit(entrant);
    return {
      entrant,
      lit,
      height: lit ? litHeight : 52 - 2 * Math.max(2, shown.length),
      fallback,
      language: result.language,
    };
  });
  const columns = Array.from({ length: Math.max(0, ...shown.map(({ figures }) => figures.length)) }, (_, index) =>
    Math.max(...shown.map(({ figures }) => figureWidth(figures[index]))),
  );
  const foot = rows.reduce((sum, { height }) => sum + height + GAP, 2 * MARGIN - GAP);
  const stage = HEIGHT - HEADER - foot;
  let top = HEIGHT - foot + MARGIN;
  return {
    width: WIDTH,
    height: HEIGHT,
    cuts: [HEADER, HEADER + stage],
    stamps: [
      at(BAND, 0, 0),
      ...headerStamps(result),
      ...[...sceneryStamps(scenery, stage), ...(result.art ?? trophyArt)(stage)].map((stamp) =>
        at(stamp.sprite, stamp.x, stamp.y + HEADER),
      ),
      ...Array.from({ length: Math.ceil(foot / HEADER) }, (_, strip) =>
        at(BAND, 0, Math.min(HEIGHT - HEADER, HEIGHT - foot + strip * HEADER)),
      ),
      ...rows.flatMap((row) => {
        top += row.height + GAP;
        return rowStamps(row, top - row.height - GAP, columns);
      }),
    ],
  };
}

/** Everyone at a table, from its scene. */
export const entrantsOf = (
  { labels, places }: { labels: string[]; places: number[] | null },
  figuresOf: (seat: number) => Pick<Entrant, "figures" | "said">,
): Entrant[] =>
  labels.map((name, seat) => ({
    name,
    place: places?.[seat] ?? labels.length,
    seat: labels.length > 1 ? seat : undefined,
    ...figuresOf(seat),
  }));

/** The colours of one family of results. */
export interface Theme {
  scenery: Scenery;
  painter: Painter;
}

/** `samples` must show every colour of the art, and `icons` those of the figures. */
export function resultTheme(name: string, scenery: Scenery, samples: Art[], icons: Sprite[] = []): Theme {
  const figures = icons.map((each) => ({ value: 80, icon: each }));
  const entrants = SEAT_MARKS.map((_, seat) => ({ name: "Sample of edges", place: seat + 1, seat, figures }));
  const scenes = (): Scene[] =>
    [...samples, trophyArt].map((art, index) => {
      const shown = art === trophyArt ? entrants : entrants.slice(index, index + 1);
      return resultScene({ language: "en", title: "Roost", headline: "Roost", entrants: shown, art }, scenery);
    });
  return { scenery, painter: new Painter(`${name} result`, scenes) };
}

const PLAIN = resultTheme("plain", { sky: "#bfe6f7", rays: "#dcf2fb", ground: "#8fcf7c" }, []);

function altText({ language, title, headline, entrants, caption }: Result): string {
  const texts = ENDING_TEXTS.in(language);
  const lines = ranked(entrants).map(({ name, place, said }) => {
    const who = entrants.length === 1 ? name : texts("alt-place", { name, place });
    return said ? `${who} (${said}).` : `${who}.`;
  });
  const heading = headline ? labelled(language, title, headline) : title;
  return [/\p{P}$/u.test(heading) ? heading : `${heading}.`, ...lines, caption].filter(Boolean).join(" ");
}

/** The picture that ends a game or a tournament, with its alt text. It is 259 by 194 on a phone. */
export function resultPart(told: Result): Part {
  const { entrants, language } = told;
  const allLost = entrants.length > 1 && entrants.every(({ place }) => place > 1);
  const result = allLost ? { ...told, headline: ENDING_TEXTS.in(language)("no-winner") } : told;
  const { scenery, painter } = result.theme ?? PLAIN;
  const picture = painter.picture(resultScene(result, scenery));
  return { picture, components: [gallery(picture, altText(result))] };
}
