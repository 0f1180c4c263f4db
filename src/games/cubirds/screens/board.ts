import type { APITextDisplayComponent } from "discord.js";
import { gallery, type Part, small, text } from "../../../discord/screen.ts";
import type { Picture } from "../../../kit/pictures.ts";
import { listOf } from "../../../language.ts";
import type { GamePart, Scene } from "../../../tables/tabletop.ts";
import { seatMark } from "../../seat-marks.ts";
import { tablePicture } from "../pictures/index.ts";
import type { PublicView, SeatView } from "../types.ts";
import { Phrases } from "./phrases.ts";

/** The fences: a picture that its alt text describes, or words. */
export function fencesPart(scene: Scene<PublicView>, draw: () => Picture, alsoShown: string[] = []): Part {
  const say = new Phrases(scene);
  const lines = say.fences(scene.view);
  if (!scene.pictures) return { components: [text(`**${say.texts.table.fences}**`, ...lines)] };
  const picture = draw();
  return { components: [gallery(picture, `${[...lines, ...alsoShown].join(". ")}.`)], picture };
}

/** Each seat's cards and progress, and the deck. `hands` shows every hand, once the game is over. */
export function standings(scene: Scene<PublicView>, hands?: SeatView[]): APITextDisplayComponent {
  const { view, names } = scene;
  const say = new Phrases(scene);
  const { table } = say.texts;
  const { rules } = view.options;
  const seats = view.players.flatMap((player, seat) => {
    const hand = hands?.[seat]?.hand;
    const collection = scene.pictures
      ? say.line(player.collection)
      : `${table.collection}: ${say.words(player.collection)}`;
    return [
      `**${names[seat]}** · ${hand ? `${table.hand}: ${say.words(hand)}` : table.cards(player.handSize)}`,
      small(`${collection} · ${say.progress(player, rules)}`),
    ];
  });
  const round = rules === "standard" ? table.round(view.round) : say.texts.ruleSets.simplified;
  return text(...seats, small(`${round} · ${table.deck(view.deckSize, view.discardSize)}`));
}

export function resultLines(scene: Scene<PublicView>): APITextDisplayComponent[] {
  const { result } = scene.view;
  if (!result) return [];
  const texts = new Phrases(scene).texts.result;
  const winners = listOf(
    scene.language,
    result.winners.map((seat) => scene.names[seat] ?? ""),
  );
  return [text(`### 🏆 ${texts.winners(winners, result.winners.length)}`, texts[result.reason])];
}

export function board(scene: Scene<PublicView>, hands?: SeatView[]): GamePart {
  const say = new Phrases(scene);
  const collections = scene.view.players.map(
    ({ collection }, seat) => `${seatMark(seat).emoji} ${say.texts.table.collection}: ${say.words(collection)}`,
  );
  const { components, picture } = fencesPart(scene, () => tablePicture(scene.view), collections);
  return {
    components: [...components, standings(scene, hands), ...resultLines(scene)],
    picture,
    storyAt: components.length + 1,
  };
}
