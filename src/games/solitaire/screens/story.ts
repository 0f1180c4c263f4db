import type { Scene } from "../../../tables/tabletop.ts";
import type { Event } from "../rules/events.ts";
import type { Refusal } from "../rules/index.ts";
import { TEXTS } from "../texts/index.ts";
import { cardText, Phrases, pileText } from "./phrases.ts";

function whatHappened(event: Event, say: Phrases): string {
  const { story } = say.texts;
  switch (event.type) {
    case "moved":
      return `${cardText(event.card)} → ${say.target(event.to, event.onto, cardText)}`;
    case "turned":
      return story.turned(cardText(event.card));
    case "switchedDraw":
      return story.switchedDraw(event.draw);
    case "switchedAuto":
      return story.switchedAuto(event.auto);
    case "undone":
      return story.undone(event.count);
    default:
      return story[event.type];
  }
}

export function narrate(events: Event[], { language }: Scene<unknown>): string[] {
  const say = new Phrases(language);
  const { story } = say.texts;
  return events.map((event) => {
    const { shown, swept, points } = event;
    const cards = [shown && story.shown(pileText(shown)), swept && story.swept(pileText(swept))];
    const effects = [
      // Only a card that went home can have uncovered one after a turn of the stock.
      ...(event.type === "moved" ? cards : cards.reverse()),
      points && `**${points > 0 ? "+" : "−"}${Math.abs(points)}**`,
    ];
    return [whatHappened(event, say), ...effects].filter(Boolean).join(" · ");
  });
}

export function explainRefusal(refusal: Refusal, { language }: Pick<Scene<unknown>, "language">): string {
  const { refusals } = TEXTS[language];
  if ("onto" in refusal) return refusals[refusal.reason](cardText(refusal.card), cardText(refusal.onto));
  if ("card" in refusal) return refusals[refusal.reason](cardText(refusal.card));
  if (refusal.reason === "tooMany") return refusals.tooMany(refusal.pile + 1, refusal.faceUp);
  return refusal.reason === "emptyPile" ? refusals.emptyPile(refusal.pile + 1) : refusals[refusal.reason];
}
