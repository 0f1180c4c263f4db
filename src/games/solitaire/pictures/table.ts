import {
  at,
  badge,
  centred,
  numeral,
  plate,
  type Scene,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/pictures.ts";
import { type Card, NO_CARD } from "../cards.ts";
import { countOf, type Transfer } from "../rules/building.ts";
import {
  COLUMNS,
  FOUNDATIONS,
  faceDownIn,
  faceUpIn,
  isWon,
  type Layout,
  pileAt,
  STOCK,
  topOf,
  WASTE,
} from "../rules/layout.ts";
import { back, CARD, CHALK, FELT, face, slot } from "./cards.ts";
import { victoryStamps } from "./victory.ts";

const WIDTH = 960;
const HEIGHT = 860;
const MARGIN = 9;
const PITCH = (WIDTH - 2 * MARGIN - CARD.width) / 6;
const TOP_ROW = 46;
const COLUMNS_TOP = TOP_ROW + CARD.height + 54;
/** How far each card of a column lies below the last: at most, and for face-down cards also at least. */
const STEP = { faceUp: 56, faceDown: 22, tightFaceDown: 7 };

const placeX = (place: number): number => MARGIN + place * PITCH;

const label = (pile: number, x: number, top: number): Stamp =>
  centred(numeral(pile + 1, 38, CHALK), x + CARD.width / 2, top - 22);

/** How many of a pile's top cards a hint lights up. An empty pile's place counts as one. */
type LitCards = (pile: number) => number;

function talonStamps(layout: Layout, lit: LitCards): Stamp[] {
  const stock = pileAt(layout, STOCK).length;
  const waste = faceUpIn(layout, WASTE).slice(-layout.draw);
  const fan = waste.map((card, index) => {
    const top = index === waste.length - 1;
    return at(face(card, { lit: top && lit(WASTE) > 0, fanned: !top }), placeX(1 + index / 2), TOP_ROW);
  });
  return [
    label(STOCK, placeX(0), TOP_ROW),
    label(WASTE, placeX(1 + Math.max(0, waste.length - 1) / 2), TOP_ROW),
    at(stock > 0 ? back : slot(waste.length > 0 ? "recycle" : ""), placeX(0), TOP_ROW),
    ...(stock > 0 ? [centred(badge(stock, 56), placeX(0) + CARD.width / 2, TOP_ROW + CARD.height / 2)] : []),
    ...(fan.length > 0 ? fan : [at(slot(""), placeX(1), TOP_ROW)]),
  ];
}

function foundationStamps(layout: Layout, lit: LitCards): Stamp[] {
  return FOUNDATIONS.flatMap((pile, index) => {
    const card = topOf(layout, pile);
    const shown = card === NO_CARD ? slot("A", lit(pile) > 0) : face(card, { lit: lit(pile) > 0 });
    return [label(pile, placeX(3 + index), TOP_ROW), at(shown, placeX(3 + index), TOP_ROW)];
  });
}

const cropped = (card: Sprite, height: number): Sprite =>
  height < card.height ? sprite(card.key, card.width, height, card.draw) : card;

/** A long column runs off the table's edge, then closes up its face-down cards, and only then the others. */
function columnStamps(faceDown: number, cards: Card[], lit: number, x: number): Stamp[] {
  if (cards.length === 0) return [at(slot("K", lit > 0), x, COLUMNS_TOP)];
  const room = HEIGHT - COLUMNS_TOP - STEP.faceUp;
  const covered = cards.length - 1;
  const down = Math.max(STEP.tightFaceDown, Math.min(STEP.faceDown, (room - covered * STEP.faceUp) / (faceDown || 1)));
  const up = Math.min(STEP.faceUp, (room - faceDown * down) / covered);
  return [
    ...Array.from({ length: faceDown }, (_, index) => at(back, x, COLUMNS_TOP + index * down)),
    ...cards.map((card, index) => {
      const y = Math.round(COLUMNS_TOP + faceDown * down + index * up);
      return at(cropped(face(card, { lit: index >= cards.length - lit }), HEIGHT - y), x, y);
    }),
  ];
}

/** The cards of a `hinted` move, and where they go, are lit. */
export function tableScene(layout: Layout, hinted?: Transfer): Scene {
  const lit: LitCards = (pile) =>
    hinted && pile === hinted.from ? countOf(layout, hinted) : Number(pile === hinted?.to);
  const columns = COLUMNS.flatMap((pile, place) => [
    label(pile, placeX(place), COLUMNS_TOP),
    ...columnStamps(faceDownIn(layout, pile), faceUpIn(layout, pile), lit(pile), placeX(place)),
  ]);
  return {
    width: WIDTH,
    height: HEIGHT,
    stamps: [
      at(plate(WIDTH, HEIGHT, { fill: FELT, radius: 0 }), 0, 0),
      ...talonStamps(layout, lit),
      ...foundationStamps(layout, lit),
      ...(isWon(layout) ? victoryStamps(WIDTH, COLUMNS_TOP - 40, HEIGHT - 8) : columns),
    ],
  };
}
