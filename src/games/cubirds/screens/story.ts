import { listOf } from "../../../language.ts";
import type { Scene } from "../../../tables/tabletop.ts";
import type { Seat } from "../../game.ts";
import type { Event, PublicView } from "../types.ts";
import { Phrases } from "./phrases.ts";

interface Turn {
  seat: Seat;
  /** What the player did, as parts of one sentence. */
  deeds: string[];
  /** What then happened to everyone. */
  news: string[];
}

function tell(turn: Turn, event: Event, say: Phrases): unknown {
  const { story, ends } = say.texts;
  switch (event.type) {
    case "laid":
      turn.deeds.push(story.laid(say.group(event.birds), ends[event.end], event.fence + 1));
      return event.captured.length > 0 && turn.deeds.push(story.captured(say.sentence(event.captured)));
    case "drew":
      return turn.deeds.push(story.drew(event.count));
    case "declinedDraw":
    case "newHand":
      return turn.deeds.push(story[event.type]);
    case "flocked":
      return turn.deeds.push(story.flocked(say.group(event.birds), event.kept));
    case "reshuffled":
      return turn.news.push(story.reshuffled);
    case "newRound":
      return turn.news.push(story.newRound(event.round));
    case "ended":
      return null;
  }
}

/** One line for each turn whose lay is among the events. */
export function narrate(events: Event[], scene: Scene<PublicView>, wanted: number): string[] {
  const say = new Phrases(scene);
  const turns: Turn[] = [];
  const lays = events.filter(({ type }) => type === "laid");
  const first = lays.at(-wanted);
  for (const event of first ? events.slice(events.indexOf(first)) : events) {
    if (event.type === "laid") turns.push({ seat: event.seat, deeds: [], news: [] });
    const turn = turns.at(-1);
    if (turn) tell(turn, event, say);
  }
  return turns.map(({ seat, deeds, news }) =>
    [`${scene.names[seat]} ${listOf(scene.language, deeds)}.`, ...news].join(" "),
  );
}
