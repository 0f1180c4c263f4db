import type { GamePart, PanelScene, Scene, TableScene } from "../../../kit/game.ts";
import { ButtonStyle, button, type Components, row, text } from "../../../kit/screens.ts";
import type { Party } from "../rules/index.ts";
import { isRunning } from "../rules/minigame.ts";
import type { PublicView, Refusal, SeatView } from "../types.ts";
import { duelCall, duelHeat } from "./duel.ts";
import { minigameCall, minigameField } from "./minigame.ts";
import { Controls, Phrases } from "./phrases.ts";
import { positionPart } from "./position.ts";
import { podiumPart, resultLines } from "./results.ts";
import { turnPrompt } from "./turn.ts";

/** The board and standings, the story, the latest result, and then what is asked. */
function framed(say: Phrases, prompt: Components): GamePart {
  const { components, picture } = positionPart(say);
  const { result } = say.view;
  const revealed = result ? [text(...resultLines(say, result))] : [];
  return { components: [...components, ...revealed, ...prompt], picture, storyAt: components.length };
}

/** `minigame` is how this screen leads into one. */
function screen(say: Phrases, controls: Controls | null, run: SeatView["run"], minigame: Components): GamePart {
  const { phase } = say.view;
  switch (phase.type) {
    case "over":
      return { ...podiumPart(say), storyAt: 0 };
    case "duel":
      return phase.heat && controls
        ? { components: duelHeat(say, phase, controls) }
        : framed(say, duelCall(say, phase, controls));
    case "minigame":
      return framed(say, [minigameCall(say, phase, run), ...minigame]);
    default:
      return framed(say, turnPrompt(say, phase, controls));
  }
}

export function table(scene: TableScene<Party>): GamePart {
  const say = new Phrases(scene);
  if (!scene.playable) return screen(say, null, null, []);
  const controls = new Controls((move) => scene.moveId(move, scene.view.mover), null);
  const play = button(scene.panelId, say.t("contest-play"), { style: ButtonStyle.Success, emoji: "🎮" });
  return screen(say, controls, null, [row(play)]);
}

export function panel(scene: PanelScene<Party>): GamePart {
  const say = new Phrases(scene);
  const { run, seat } = scene.view;
  const controls = new Controls(scene.moveId, seat);
  if (run && isRunning(run)) return { components: minigameField(say, run, controls) };
  const start = controls.button({ type: "ready" }, say.t(run?.last ? "contest-resume" : "contest-ready"), {
    style: ButtonStyle.Success,
    emoji: "🎮",
  });
  return screen(say, controls, run, run?.status === "called" ? [row(start)] : []);
}

/** A replay's steps fall between walks, duels and minigames, when nothing is hidden that matters any more. */
export function reveal(scene: Scene<PublicView>): GamePart {
  const say = new Phrases(scene);
  return scene.view.phase.type === "over" ? podiumPart(say) : framed(say, []);
}

export function explainRefusal({ reason }: Refusal, scene: Scene<SeatView>): string {
  const say = new Phrases(scene);
  const { t } = say;
  const { phase, mover } = scene.view;
  if (phase.type === "over" || reason === "gameOver") return t("refusal-gameOver");
  if (reason === "notNow")
    return t("refusal-notNow", {
      awaited: t(`refusal-awaited-${phase.type}`),
      panel: scene.app.mention("party panel", scene.language),
    });
  if (reason !== "notYourTurn") return t(`refusal-${reason}`);
  return t("refusal-notYourTurn", {
    names: say.names(phase.type === "duel" ? phase.sides.map(({ seat }) => seat) : [mover]),
  });
}
