import type { Scene } from "../../../kit/game.ts";
import { listOf } from "../../../kit/texts.ts";
import { branchPath, tileAt } from "../board.ts";
import type { Event, PublicView } from "../types.ts";
import { Phrases } from "./phrases.ts";
import { resultLines } from "./results.ts";

interface StoryLine {
  subject: string;
  /** What the player did, as parts of one sentence. */
  deeds: string[];
  /** What came of it. */
  news: string[];
}

function cardNews(say: Phrases, { card, rival, amount, tile }: Extract<Event, { type: "drew" }>): string {
  const { t } = say;
  const name = rival === null ? "" : say.name(rival);
  switch (card) {
    case "duel":
    case "swap":
      return t(`story-${card}`, { rival: name });
    case "teleport":
    case "island":
      return t(`story-${card}`, { tile: say.tile(tile) });
    case "stealCoins":
      return amount > 0
        ? t("story-stole", { loot: t("coins", { count: amount }), rival: name })
        : t("story-no-coins-to-steal");
    case "stealStar":
      return amount > 0
        ? t("story-stole", { loot: `**${t("stars", { count: amount })}**`, rival: name })
        : t("story-no-star-to-steal");
    case "giveCoins": {
      if (amount <= 0) return t("story-no-coins-to-give");
      const gift = t("coins", { count: amount });
      return name ? t("story-gave", { gift, rival: name }) : t("story-gave-each", { gift });
    }
    case "loseStar":
      return amount > 0
        ? t("story-gave", { gift: `**${t("stars", { count: amount })}**`, rival: name })
        : t("story-no-star-to-give");
    default:
      return t("story-won-stars", { stars: t("stars", { count: amount }) });
  }
}

function tell({ deeds, news }: StoryLine, event: Event, say: Phrases): unknown {
  const { t } = say;
  switch (event.type) {
    case "rolled": {
      const [first, second] = event.dice;
      return deeds.push(t("story-rolled", { total: first + second, first, second }));
    }
    case "branched":
      return deeds.push(t("story-branched", { letter: event.path }));
    case "metStar":
      return deeds.push(t(`story-${event.outcome}`));
    case "stopped": {
      const loss = event.coins < 0 ? "lost" : "broke";
      const deed = { gain: "gained", loss, rest: "rested", exit: "exit", event: "event" } as const;
      return deeds.push(t(`story-${deed[tileAt(event.tile).kind]}`));
    }
    case "switched":
      return news.push(
        t("story-switched", {
          tile: say.tile(event.junction),
          path: say.path(event.toBranch ? branchPath(event.junction) : "main"),
        }),
      );
    case "leftIsland":
      return news.push(t("story-left-island", { tile: say.tile(event.tile) }));
    case "starAppeared":
      return news.push(t("story-star-appeared", { tile: say.tile(event.tile) }));
    case "drew":
      return news.push(cardNews(say, event));
    case "bumped":
      return news.push(t("story-bumped", { rival: say.name(event.rival) }));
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
  const lines: StoryLine[] = [];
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
