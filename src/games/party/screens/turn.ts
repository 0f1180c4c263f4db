import { type Button, ButtonStyle, type Components, rows, seatMark, small, text } from "../../../kit/screens.ts";
import { branchPath, tileAt } from "../board.ts";
import { WAY_MARKS } from "../pictures/board.ts";
import { victimsOf } from "../rules/cards.ts";
import { starDistance, stepsLeft, type Way, waysAhead } from "../rules/routes.ts";
import { rivalsOf } from "../rules/state.ts";
import { type BoardPhase, type PlayerView, STAR_PRICE, type Walk } from "../types.ts";
import type { Controls, Phrases } from "./phrases.ts";

interface Prompt {
  lines: string[];
  buttons(controls: Controls): Button[];
}

const GO = { style: ButtonStyle.Success } as const;

const moverOf = ({ view }: Phrases): PlayerView => view.players[view.mover] as PlayerView;

function askRoll(say: Phrases): Prompt {
  const { t } = say;
  const steps = starDistance(say.view, moverOf(say));
  return {
    lines: steps === null ? [] : [small(t("turn-star-ahead", { name: say.name(say.view.mover), steps }))],
    buttons: (controls) => [controls.button({ type: "roll" }, t("turn-roll"), { ...GO, emoji: "🎲" })],
  };
}

function askWay(say: Phrases): Prompt {
  const { view, t } = say;
  const steps = stepsLeft(view.walk as Walk);
  const ways = waysAhead(view);
  const reachesStar = ({ star }: Way): boolean => star !== null && star <= steps;
  const title = ({ move }: Way, index: number): string =>
    `${say.scene.pictures ? `${WAY_MARKS[index]}: ` : ""}${say.path(move === "branch" ? branchPath(moverOf(say).tile) : "main")}`;
  const describe = (way: Way, index: number): string => {
    const rivals = rivalsOf(view).filter((seat) => view.players[seat]?.tile === way.end);
    const notes = [
      t("turn-ends", { tile: say.tile(way.end), kind: t(`kind-${tileAt(way.end).kind}`) }),
      rivals.length > 0 && t("turn-duel-with", { names: say.names(rivals) }),
      way.star !== null && t(reachesStar(way) ? "turn-star-reached" : "turn-star-away", { steps: way.star }),
      way.forksAgain && t("turn-forks-again"),
    ];
    return `- **${title(way, index)}** ${notes.filter(Boolean).join(" · ")}`;
  };
  return {
    lines: [t("turn-junction", { name: say.name(view.mover), steps }), ...ways.map(describe)],
    buttons: (controls) =>
      ways.map((way, index) =>
        controls.button(
          { type: way.move },
          title(way, index),
          reachesStar(way) ? { ...GO, emoji: "⭐" } : { style: ButtonStyle.Primary },
        ),
      ),
  };
}

function askStar(say: Phrases): Prompt {
  const { t } = say;
  return {
    lines: [t("turn-star", { name: say.name(say.view.mover), price: t("coins", { count: STAR_PRICE }) })],
    buttons: (controls) => [
      controls.button({ type: "buy" }, t("turn-buy"), { ...GO, emoji: "⭐" }),
      controls.button({ type: "pass" }, t("turn-pass")),
    ],
  };
}

function askVictim(say: Phrases, amount: number): Prompt {
  const { view, t } = say;
  return {
    lines: [t("turn-steal", { name: say.name(view.mover), coins: t("coins", { count: amount }) })],
    buttons: (controls) =>
      victimsOf(view).map((from) => {
        const label = `${say.scene.labels[from]} · ${t("coins", { count: view.players[from]?.coins ?? 0 })}`;
        return controls.button({ type: "steal", from }, label, {
          style: ButtonStyle.Primary,
          emoji: seatMark(from).emoji,
        });
      }),
  };
}

/** What the mover is being asked, with the buttons for whoever may answer. */
export function turnPrompt(say: Phrases, phase: BoardPhase, controls: Controls | null): Components {
  const ask = phase.type === "junction" ? askWay : phase.type === "star" ? askStar : askRoll;
  const { lines, buttons } = phase.type === "steal" ? askVictim(say, phase.amount) : ask(say);
  return [
    ...(lines.length > 0 ? [text(...lines)] : []),
    ...(controls?.serve(say.view.mover) ? rows(buttons(controls), 3) : []),
  ];
}
