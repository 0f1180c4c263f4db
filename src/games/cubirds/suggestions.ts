import type { Display } from "../../kit/game.ts";
import { type Choice, clip, LIMITS } from "../../kit/screens.ts";
import { flockOptions, previewLay } from "./rules/index.ts";
import { flockSizes, Phrases } from "./screens/phrases.ts";
import { flockLabel } from "./screens/table.ts";
import { cardsIn } from "./species.ts";
import { endsLike, fenceLike, speciesLike, type TypedLay } from "./typed.ts";
import { ENDS, type End, type SeatView } from "./types.ts";

const choice = (value: string, name: string): Choice => ({ value, name: clip(name, LIMITS.choice) });

/** The legal choices for the option being typed, with what the options so far would capture. */
export function suggestLay(view: SeatView, look: Display, typed: TypedLay, focused: string): Choice[] {
  if (view.decision !== "lay") return [];
  const say = new Phrases(look);
  const meant = speciesLike(typed.species);
  const held = view.hand.filter(({ species }) => meant.includes(species));
  if (focused === "species") {
    return held.map(({ species, count }) =>
      choice(
        species,
        `${say.name(species)} ×${count} · ${say.t("table-flock-sizes", { sizes: flockSizes(view.options.rules, species) })}`,
      ),
    );
  }
  const laid = held.length === 1 ? held[0] : undefined;
  const endLabel = (fence: number, end: End): string => {
    if (!laid || !view.fences[fence]) return say.end(end);
    const captured = previewLay(view, laid.species, fence, end);
    const mayEndRound = view.options.rules === "standard" && laid.count === cardsIn(view.hand);
    const nothing = mayEndRound
      ? `${say.t("panel-nothing")} (${say.t("panel-may-end-round")})`
      : say.t("panel-nothing");
    return `${say.end(end)}: ${captured.length > 0 ? `+${say.words(captured)}` : nothing}`;
  };
  if (focused === "side") return endsLike(typed.side).map((end) => choice(end, endLabel(fenceLike(typed.fence), end)));
  return view.fences.flatMap((birds, fence) => {
    if (/\d/.test(typed.fence) && fenceLike(typed.fence) !== fence) return [];
    const about = laid ? ENDS.map((end) => endLabel(fence, end)).join(" | ") : say.words(birds);
    return choice(String(fence + 1), `${say.t("table-fence", { number: fence + 1 })} · ${about}`);
  });
}

export function suggestFlock(view: SeatView, look: Display, typed: string): Choice[] {
  if (view.decision !== "flock") return [];
  const say = new Phrases(look);
  const meant = speciesLike(typed);
  return flockOptions(view, view.hand)
    .filter(({ birds }) => meant.includes(birds.species))
    .map((option) => choice(option.birds.species, flockLabel(option, view, say)));
}
