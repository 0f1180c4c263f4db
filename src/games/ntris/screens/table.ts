import type { Scene, TableScene } from "../../../kit/game.ts";
import { placesBy, type Seat, winnersAt } from "../../../kit/rules.ts";
import { gallery, type Part, small, text } from "../../../kit/screens.ts";
import { listOf } from "../../../kit/texts.ts";
import { formatScore } from "../figures.ts";
import { racePicture } from "../pictures/index.ts";
import { isRace } from "../rules/clock.ts";
import { RACE } from "../rules/speed.ts";
import type { Ntris, PublicView, WellView } from "../types.ts";
import { describeOptions, finalStats, TEXTS, wellPart } from "./phrases.ts";
import { pairText } from "./text-grid.ts";

export const placeOf = ({ wells }: PublicView, seat: Seat): number =>
  placesBy(wells.map(({ score }) => score))[seat] as number;

export function raceClock({ view, language, when }: Scene<PublicView>): string {
  const t = TEXTS.in(language);
  const origin = view.origin ?? 0;
  return view.countdown
    ? t("race-starts", { when: when(origin + view.played) })
    : t("race-ends", { when: when(origin + RACE) });
}

function standings({ view, names, language, places }: Scene<PublicView>): string[] {
  const t = TEXTS.in(language);
  const place = (seat: Seat): number => places?.[seat] ?? placeOf(view, seat);
  return [...view.wells.entries()]
    .sort(([a], [b]) => place(a) - place(b))
    .map(([seat, { score, lines, lives, over }]) => {
      const state = over ? t("race-out") : `❤️\u00a0${lives}`;
      return `**${place(seat)}.** ${names[seat]} · **${formatScore(score, language)}** · ${t("stats-lines", { count: lines })} · ${state}`;
    });
}

function wellsPart({ view, names, language, pictures, places }: Scene<PublicView>): Part {
  if (pictures) {
    const picture = racePicture({ ...view, winners: places && winnersAt(places) });
    return { components: [gallery(picture, TEXTS.in(language)("alt-race", { boards: view.wells.length }))], picture };
  }
  const firsts = [...view.wells.keys()].filter((seat) => seat % 2 === 0);
  return {
    components: firsts.map((seat) =>
      text(names.slice(seat, seat + 2).join(" | "), pairText(view.wells.slice(seat, seat + 2))),
    ),
  };
}

export function racePart(scene: Scene<PublicView>, running: boolean): Part {
  const { view, names, language } = scene;
  const t = TEXTS.in(language);
  const { components, picture } = wellsPart(scene);
  // The table itself says who has won a race that was cut short.
  const winners = view.winners ? names.filter((_, seat) => scene.places?.[seat] === 1) : [];
  const status =
    winners.length > 0
      ? t("race-won", { names: listOf(language, winners), count: winners.length })
      : running && raceClock(scene);
  const heading = small(`${t("race-title")} · ${describeOptions(view.options, language)}`);
  return { components: [text(heading), ...components, text(...standings(scene), status)], picture };
}

function soloPart(scene: Scene<PublicView>): Part {
  const { view, language } = scene;
  const well = view.wells[0] as WellView;
  const { components, picture } = wellPart(scene, well, false);
  const summary = text(
    well.over && TEXTS.in(language)("game-over"),
    finalStats(view, well, language),
    small(describeOptions(view.options, language)),
  );
  return { components: [...components, summary], picture };
}

/** A position with no controls: a result, a shared game or a step of a replay. */
export const still = (scene: Scene<PublicView>): Part =>
  isRace(scene.view) ? racePart(scene, false) : soloPart(scene);

export const table = (scene: TableScene<Ntris>): Part => (scene.playable ? racePart(scene, true) : still(scene));
