import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exampleScene } from "../../../../src/games/cubirds/pictures/example.ts";
import { perchedBirds } from "../../../../src/games/cubirds/pictures/fences.ts";
import {
  birdEmoji,
  examplePicture,
  handPicture,
  handScene,
  tablePicture,
  tableScene,
} from "../../../../src/games/cubirds/pictures/index.ts";
import { smoothBird } from "../../../../src/games/cubirds/pictures/parts.ts";
import { BIRDS, type Group, SPECIES } from "../../../../src/games/cubirds/species.ts";
import { RULE_SETS, type SeatView } from "../../../../src/games/cubirds/types.ts";
import type { Picture } from "../../../../src/pictures/picture.ts";
import { pixelsOf, sceneOf } from "../../../../src/pictures/sprites.ts";
import { decode, shareOfWrongPixels, spill } from "../../../pictures/pixels.ts";

const groups = (counts: Record<string, number>) =>
  Object.entries(counts).map(([species, count]) => ({ species, count }) as Group);
const player = (collection: Group[], handSize = 8) => ({ collection, handSize, seenInHand: [] });
const everyCard = SPECIES.map((species) => ({ species, count: BIRDS[species].cards }));

const plain: SeatView = {
  options: { rules: "standard", reshuffle: true },
  fences: [
    { flamingo: 1, owl: 1, parrot: 2 },
    { robin: 3, duck: 1 },
    { magpie: 1, warbler: 14 },
    { toucan: 1, owl: 1 },
  ].map(groups),
  players: [player(groups({ owl: 2, duck: 1 })), player(groups({ robin: 1 }))],
  deckSize: 60,
  discardSize: 0,
  seenInDiscards: [],
  round: 1,
  turn: 0,
  result: null,
  seat: 0,
  hand: groups({ flamingo: 1, robin: 4 }),
  decision: "lay",
};

/** More than any real game can hold. */
const extreme: SeatView = {
  ...plain,
  fences: [everyCard, everyCard.toReversed(), everyCard.map((group) => ({ ...group, count: 2 })), everyCard],
  players: Array(5).fill(player(everyCard.slice(1), 99)),
  deckSize: 110,
  hand: everyCard,
  result: { winners: [0, 4], reason: "dealShort" },
};

const someGroups = (maxLength: number) =>
  fc.uniqueArray(fc.record({ species: fc.constantFrom(...SPECIES), count: fc.integer({ min: 1, max: 20 }) }), {
    selector: (group) => group.species,
    maxLength,
  });

const views = fc
  .record({
    options: fc.record({ rules: fc.constantFrom(...RULE_SETS), reshuffle: fc.boolean() }),
    fences: fc.array(someGroups(8), { minLength: 4, maxLength: 4 }),
    players: fc.array(
      fc.tuple(someGroups(7), fc.nat(99)).map((args) => player(...args)),
      { minLength: 2, maxLength: 5 },
    ),
    deckSize: fc.nat(110),
    hand: someGroups(8),
  })
  .map((parts) => ({ ...plain, ...parts }));

const fingerprint = async (picture: Picture) =>
  createHash("sha256")
    .update((await decode(await picture.render())).data)
    .digest("hex");

const withFirstFence = (counts: Record<string, number>) => ({ fences: plain.fences.with(0, groups(counts)) });

const sharedChanges: Partial<SeatView>[] = [
  {},
  withFirstFence({ owl: 1, flamingo: 1, parrot: 2 }),
  withFirstFence({ flamingo: 1, owl: 1, parrot: 3 }),
  withFirstFence({ owl: 1, robin: 18 }),
  withFirstFence({ owl: 1, robin: 19 }),
  { fences: plain.fences.toReversed() },
  { players: plain.players.with(0, player(groups({ owl: 2, parrot: 1 }))) },
  { players: plain.players.with(0, player(groups({ owl: 3, duck: 1 }))) },
  { players: plain.players.with(0, player(groups({ owl: 4, duck: 1 }))) },
  { options: { rules: "simplified", reshuffle: false } },
  { players: plain.players.with(1, player(groups({ robin: 1 }), 9)) },
];

describe.each([
  {
    name: "the table",
    picture: tablePicture,
    scene: tableScene,
    changes: [
      { turn: 1 },
      { result: { winners: [0], reason: "dealShort" } },
      { result: { winners: [0, 1], reason: "dealShort" } },
    ],
  },
  {
    name: "the hand",
    picture: handPicture,
    scene: handScene,
    changes: [{ hand: [] }, { hand: groups({ flamingo: 2, robin: 4 }) }, { seat: 1 }, { decision: "draw" }],
  },
])("$name", ({ picture, scene, changes }) => {
  test("each change gives another key and other pixels", async () => {
    const pictures = [...sharedChanges, ...changes].map((change) => picture({ ...plain, ...change }));
    expect(new Set(pictures.map(({ key }) => key)).size).toBe(pictures.length);
    expect(new Set(await Promise.all(pictures.map(fingerprint))).size).toBe(pictures.length);
  });

  test("what is not shown changes neither key nor bytes", async () => {
    const [first, second] = [plain, { ...structuredClone(plain), round: 3, deckSize: 5 }].map(picture);
    expect(second.key).toBe(first.key);
    expect((await second.render()).equals(await first.render())).toBe(true);
  });

  test("pictures rendered at once do not mix", async () => {
    const pictures = fc.sample(views, { seed: 1, numRuns: 12 }).map((view) => picture(view));
    const together = await Promise.all(pictures.map((one) => one.render()));
    for (const [index, one] of pictures.entries()) expect((await one.render()).equals(together[index])).toBe(true);
  });

  test("any position renders inside a wide frame whose size depends only on the seats", async () => {
    await fc.assert(
      fc.asyncProperty(views, async (view) => {
        const { width, height } = scene({ ...plain, players: view.players.map(() => player([])) });
        expect(await decode(await picture(view).render())).toMatchObject({ width, height });
        expect(width / height).toBeGreaterThan(1.1);
        expect(picture(view).shape).toBe(height / width);
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test.each([plain, extreme])("position %# keeps its colours, cuts nothing off and fits in 50 KB", async (view) => {
    const bytes = await picture(view).render();
    expect(bytes.length).toBeLessThanOrEqual(50_000);
    expect(await shareOfWrongPixels(bytes, scene(view))).toBeLessThan(0.003);
    const sprites = new Map(scene(view).stamps.map(({ sprite }) => [sprite.key, sprite]));
    for (const [key, sprite] of sprites) expect(spill(sprite), key).toBe(0);
  });
});

test("the table shows no hand, even when given a seat's view", () => {
  expect(tablePicture({ ...plain, hand: everyCard } as SeatView).key).toBe(tablePicture(plain).key);
});

test("once its player has laid, a panel's picture stays the same through a draw and the end of the turn", () => {
  const drawn = { hand: everyCard, players: plain.players.with(0, { ...plain.players[0], handSize: 10 }) };
  const later: Partial<SeatView>[] = [
    { decision: "draw" },
    { ...drawn, decision: "flock" },
    { decision: null, turn: 1 },
  ];
  expect(new Set(later.map((change) => handPicture({ ...plain, ...change }).key)).size).toBe(1);
});

test("a card has a star exactly when it can flock", () => {
  const stars = (robin: number) =>
    handScene({ ...plain, hand: groups({ robin }) }).stamps.filter(({ sprite }) => sprite.key.includes("star")).length;
  expect([5, 6, 9].map(stars)).toEqual([0, 1, 1]);
});

describe("a fence", () => {
  const shown = (counts: Record<string, number>) =>
    perchedBirds(groups(counts), 0, 100, 760, 80).map(
      ({ sprite }) => sprite.key.match(/(?<=badge )\d+|^(?!badge)\w+/)?.[0],
    );

  test("shows birds one by one while they fit, and then stacks the longest group", () => {
    expect(shown({ owl: 2, robin: 3 })).toEqual(["owl", "owl", "robin", "robin", "robin"]);
    expect(shown({ owl: 3, robin: 15 })).toEqual(["owl", "owl", "owl", "robin", "robin", "15"]);
  });

  test("is filled even by three birds", () => {
    const [first, , last] = perchedBirds(groups({ owl: 1, duck: 1, robin: 1 }), 0, 100, 530, 68);
    expect(last.x + last.sprite.width - first.x).toBeGreaterThan(0.75 * 530);
  });

  test("keeps its birds between the posts", () => {
    fc.assert(
      fc.property(someGroups(8), (fence) =>
        perchedBirds(fence, 50, 100, 760, 106).every(({ sprite, x }) => x >= 50 && x + sprite.width <= 810),
      ),
      { seed: 3 },
    );
  });
});

test("the example keeps its colours", async () => {
  expect(await shareOfWrongPixels(await examplePicture().render(), exampleScene())).toBeLessThan(0.003);
});

test("an emoji is a transparent square of 128, the same each time", async () => {
  for (const species of SPECIES) {
    const bytes = await birdEmoji(species);
    const { width, height, data } = await decode(bytes);
    expect([width, height, data[3], data[(64 * 128 + 64) * 4 + 3]]).toEqual([128, 128, 0, 255]);
    expect((await birdEmoji(species)).equals(bytes)).toBe(true);
  }
});

test("any two birds differ in silhouette, even at emoji size", () => {
  const shapes = SPECIES.map((species) => pixelsOf(sceneOf(smoothBird(species, 22))).filter((_, i) => i % 4 === 3));
  for (const [index, shape] of shapes.entries()) {
    for (const other of shapes.slice(0, index)) {
      expect(shape.filter((alpha, i) => Math.abs(alpha - other[i]) > 128).length).toBeGreaterThan(30);
    }
  }
});
