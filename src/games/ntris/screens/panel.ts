import type { PanelScene } from "../../../kit/game.ts";
import {
  type Button,
  ButtonStyle,
  button,
  type Components,
  ComponentType,
  contestButtonId,
  type Part,
  row,
  rows,
  small,
  text,
} from "../../../kit/screens.ts";
import { contestOf } from "../records.ts";
import { isRace } from "../rules/clock.ts";
import { widthOf } from "../rules/grid.ts";
import { columnTaps } from "../rules/notation.ts";
import { phaseOf, RELAXED_TICK } from "../rules/speed.ts";
import type { Ntris, Tap, WellView } from "../types.ts";
import { describeOptions, statsLine, TEXTS, wellPart } from "./phrases.ts";
import { placeOf, raceClock, racePart, still } from "./table.ts";

type Scene = PanelScene<Ntris>;

const isPaused = ({ view }: Scene): boolean => view.options.tempo === "chat" && view.origin === null;

function lastNews({ last }: WellView, { language }: Scene): string | null {
  const t = TEXTS.in(language);
  if (last.lifeLost) return t("status-life-lost");
  if (last.bonus) return t("status-bonus", { lines: last.cleared.length });
  return last.cleared.length > 0 ? t("status-cleared", { lines: last.cleared.length }) : null;
}

/** Always one line, so that the buttons do not move under the player's thumb. */
function statusLine(well: WellView, scene: Scene): string {
  const { view, language, when } = scene;
  const t = TEXTS.in(language);
  const { phase, until } = phaseOf(well);
  const relaxed = well.tempo === "relaxed";
  if (isPaused(scene)) return well.score === 0 && well.time === 0 ? t("status-ready") : t("status-paused");
  if (view.countdown) return t("status-line-up");
  const soon = relaxed
    ? t("status-in-moves", { count: (until - well.time) / RELAXED_TICK })
    : when((view.origin ?? 0) + until);
  if (phase === "fast") return t("status-fast", { when: soon });
  if (phase === "warning") return t("status-warning", { when: soon });
  return lastNews(well, scene) ?? t("status-how-to");
}

/** None is ever disabled: a quick player taps the next before the last has come back. */
function controls(well: WellView, scene: Scene): Components {
  const { view, language, moveId, actionId } = scene;
  const t = TEXTS.in(language);
  const turn = (tap: Tap, label: string): Button => button(moveId(tap), label, { style: ButtonStyle.Primary });
  const sign = (id: string, emoji: string): Button => ({ ...button(id, "", { emoji }), label: undefined });
  const columns = columnTaps(widthOf(well.rows)).map((tap, index) => button(moveId(tap), String(index + 1)));
  const clock = isPaused(scene) ? sign(actionId("resume"), "▶️") : sign(actionId("pause"), "⏸️");
  const last = [
    sign(moveId("down"), "⬇️"),
    button(moveId("drop"), t("button-drop"), { style: ButtonStyle.Success }),
    ...(well.tempo === "chat" && !isRace(view) ? [clock] : []),
  ];
  // Four rows on any board, so that a phone shows the buttons and the top of the well together.
  return [
    row(
      turn("rotate", "↻"),
      turn("rotate2", "180°"),
      turn("rotate3", "↺"),
      sign(moveId("left"), "⬅️"),
      sign(moveId("right"), "➡️"),
    ),
    ...rows([...columns, ...last], 5),
  ];
}

function arcadeControls({ view, link, language, actionId }: Scene): Components {
  const t = TEXTS.in(language);
  const options = small(describeOptions(view.options, language));
  if (link === null) return [text(t("arcade-unserved"), options)];
  if (!link)
    return [
      text(options),
      row(button(actionId("panel"), t("arcade-get-link"), { style: ButtonStyle.Primary, emoji: "🕹️" })),
    ];
  return [
    text(t("arcade-invitation"), small(t("arcade-yours-only", { hours: link.hours })), options),
    row({
      type: ComponentType.Button,
      style: ButtonStyle.Link,
      url: link.url,
      label: t("arcade-open"),
      emoji: { name: "🕹️" },
    }),
  ];
}

function result(scene: Scene): Part {
  const { view, language } = scene;
  const { components, picture } = still(scene);
  const ranking = button(contestButtonId("ntris", contestOf(view.options)), TEXTS.in(language)("button-ranking"), {
    emoji: "🏆",
  });
  return { components: isRace(view) ? components : [...components, row(ranking)], picture };
}

export function panel(scene: Scene): Part {
  const { view, language } = scene;
  const t = TEXTS.in(language);
  const well = view.wells[view.seat] as WellView;
  if (view.winners) return result(scene);
  if (well.over) {
    const { components, picture } = racePart(scene, true);
    return { components: [...components, text(t("race-you-are-out"))], picture };
  }
  const { components, picture } = wellPart(scene, well, isPaused(scene));
  const stats = statsLine(well, language);
  if (well.tempo === "arcade") return { components: [...components, text(stats), ...arcadeControls(scene)], picture };
  const standing =
    isRace(view) &&
    `${raceClock(scene)} · ${t("race-place", { place: placeOf(view, view.seat), racers: view.wells.length })}`;
  return {
    components: [...components, text(stats, standing, statusLine(well, scene)), ...controls(well, scene)],
    picture,
  };
}
