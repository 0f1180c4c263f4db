import type { Scene } from "../../../tables/tabletop.ts";
import { listOf } from "../../../texts/catalogue.ts";
import { branchPath, tileAt } from "../board.ts";
import type { Event, PublicView } from "../types.ts";
import { Phrases } from "./phrases.ts";
import { resultLines } from "./results.ts";

interface Line {
  subject: string;
  /** What the player did, as parts of one sentence. */
  deeds: string[];
  /** What came of it. */
  news: string[];
}

function cardNews(say: Phrases, { card, rival, amount, tile }: Extract<Event, { type: "drew" }>): string {
  const { story, coins, stars } = say.texts;
  const name = rival === null ? "" : say.name(rival);
  switch (card) {
    case "duel":
    case "swap":
      return story[card](name);
    case "teleport":
    case "island":
      return story[card](say.tile(tile));
    case "stealCoins":
      return amount > 0 ? story.stole(coins(amount), name) : story.noCoinsToSteal;
    case "stealStar":
      return amount > 0 ? story.stole(`**${stars(amount)}**`, name) : story.noStarToSteal;
    case "giveCoins":
      return amount > 0 ? story.gave(coins(amount), name || null) : story.noCoinsToGive;
    case "loseStar":
      return amount > 0 ? story.gave(`**${stars(amount)}**`, name) : story.noStarToGive;
    default:
      return story.wonStars(stars(amount));
  }
}

function tell({ deeds, news }: Line, event: Event, say: Phrases): unknown {
  const { story } = say.texts;
  switch (event.type) {
    case "rolled":
      return deeds.push(story.rolled(...event.dice));
    case "branched":
      return deeds.push(story.branched(event.path));
    case "metStar":
      return deeds.push(story[event.outcome]);
    case "stopped": {
      const { gained: gain, lost, broke, rested: rest, exit } = story;
      const loss = event.coins < 0 ? lost : broke;
      return deeds.push({ gain, loss, rest, exit, event: story.event }[tileAt(event.tile).kind]);
    }
    case "switched":
      return news.push(
        story.switched(say.tile(event.junction), say.path(event.toBranch ? branchPath(event.junction) : "main")),
      );
    case "leftIsland":
    case "starAppeared":
      return news.push(story[event.type](say.tile(event.tile)));
    case "drew":
      return news.push(cardNews(say, event));
    case "bumped":
      return news.push(story.bumped(say.name(event.rival)));
    default: {
      const [heading, ...players] = resultLines(say, event);
      return news.push(`${heading} ${players.join(" · ")}.`);
    }
  }
}

const isResult = ({ type }: Event): boolean => type === "duelEnded" || type === "minigameEnded";

/** One line for each walk, duel and minigame. The result that the screen still shows in full is left to it. */
export function narrate(events: Event[], scene: Scene<PublicView>, wanted: number): string[] {
  const say = new Phrases(scene);
  const lines: Line[] = [];
  const shown = scene.view.result && events.findLast(isResult);
  for (const event of events) {
    if (event.type === "rolled" || isResult(event))
      lines.push({ subject: event.type === "rolled" ? say.name(event.seat) : "", deeds: [], news: [] });
    const line = lines.at(-1);
    if (line && event !== shown) tell(line, event, say);
  }
  return lines
    .filter(({ subject, news }) => subject || news.length > 0)
    .slice(-wanted)
    .map(({ subject, deeds, news }) =>
      [...(subject ? [`${subject} ${listOf(scene.language, deeds)}.`] : []), ...news].join(" "),
    );
}
