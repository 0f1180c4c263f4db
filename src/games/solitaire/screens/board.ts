import type { APITextDisplayComponent } from "discord.js";
import { gallery, type Part, small, text } from "../../../discord/screen.ts";
import type { Scene } from "../../../tables/tabletop.ts";
import { tablePicture } from "../pictures/index.ts";
import type { Transfer } from "../rules/building.ts";
import type { PublicView } from "../rules/views.ts";
import { Phrases } from "./phrases.ts";

/** The score, and the cards: a picture that its alt text describes, or words. */
export function tablePart({ view, language, pictures }: Scene<PublicView>, hinted?: Transfer): Part {
  const say = new Phrases(language);
  const { table } = say.texts;
  const standing = text(
    `**${table.points(view.score)}** · ${table.moves(view.moves)} · ${table.home(view.home)}`,
    small(say.options(view.options, view.draw, view.assisted)),
  );
  if (!view.layout) return { components: [standing, text(small(table.veiled))] };
  if (!pictures) return { components: [standing, text(...say.piles(view.layout, (pile) => `\`${pile + 1}\``))] };
  const picture = tablePicture(view.layout, hinted);
  const altText = say.piles(view.layout, (pile) => `${pile + 1}:`).join("\n");
  return { components: [standing, gallery(picture, altText)], picture };
}

export function resultLines(
  { view, language }: Scene<PublicView>,
  won: "won" | "wonShared",
): APITextDisplayComponent[] {
  const { table } = new Phrases(language).texts;
  if (!view.result) return [];
  return [text(view.result === "won" ? `### 🏆 ${table[won]}` : `🏁 ${table.lost}`)];
}

export function board(scene: Scene<PublicView>): Part {
  const { components, picture } = tablePart(scene);
  return { components: [...components, ...resultLines(scene, "wonShared")], picture };
}
