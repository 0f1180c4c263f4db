import type { Scene } from "../../../kit/game.ts";
import { type Button, button, contestButtonId, gallery, type Part, rows, small, text } from "../../../kit/screens.ts";
import { tablePicture } from "../pictures/index.ts";
import type { Transfer } from "../rules/building.ts";
import type { PublicView } from "../rules/views.ts";
import { Phrases, TEXTS } from "./phrases.ts";

/** The score, and the cards: a picture that its alt text describes, or words. */
export function tablePart({ view, language, pictures }: Scene<PublicView>, hinted?: Transfer): Part {
  const say = new Phrases(language);
  const { t } = say;
  const standing = text(
    `**${t("table-points", { count: view.score })}** · ${t("table-moves", { count: view.moves })} · ${t("table-home", { count: view.home })}`,
    small(say.options(view.options, view.draw, view.assisted)),
  );
  if (!view.layout) return { components: [standing, text(small(t("table-veiled")))] };
  if (!pictures) return { components: [standing, text(...say.piles(view.layout, (pile) => `\`${pile + 1}\``))] };
  const picture = tablePicture(view.layout, hinted);
  const altText = say.piles(view.layout, (pile) => `${pile + 1}:`).join("\n");
  return { components: [standing, gallery(picture, altText)], picture };
}

/** For a daily deal, the button that opens its ranking for whoever presses it. */
export function rankingButtons({ view, language }: Scene<PublicView>): Button[] {
  const day = view.options.daily?.day;
  return day ? [button(contestButtonId("solitaire", day), TEXTS.in(language)("panel-ranking"), { emoji: "🏅" })] : [];
}

/** The table with no move to make. `won` picks the words for the player, or for everyone else. */
export function table(scene: Scene<PublicView>, won: "won" | "won-shared" = "won-shared"): Part {
  const t = TEXTS.in(scene.language);
  const { result } = scene.view;
  const { components, picture } = tablePart(scene);
  const verdict = result ? [text(result === "won" ? `### 🏆 ${t(`table-${won}`)}` : `🏁 ${t("table-lost")}`)] : [];
  return { components: [...components, ...verdict, ...rows(rankingButtons(scene), 1)], picture };
}
