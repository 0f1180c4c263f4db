import { InteractionResponseType } from "discord.js";
import { pictureOf, sceneFor } from "../../src/games/party/pictures/index.ts";
import { party } from "../../src/games/party/rules/index.ts";
import { upTo } from "../../src/games/party/rules/state.ts";
import { DUELS, MINIGAMES, type PublicView } from "../../src/games/party/types.ts";
import { Chance } from "../../src/kit/chance.ts";
import { secretSeed } from "../../src/kit/seeds.ts";
import type { Person } from "../../src/stand-in/index.ts";
import { comparePictures } from "../pictures.ts";
import { compareCpu, inTurn } from "../support/measures.ts";
import { record } from "../support/recording.ts";
import { type Act, panelOf, Rig, type Room } from "../support/rig.ts";
import { atMost, figure, median, percentile, pictureRow, ratioRow, type Section } from "../support/section.ts";
import { computerGame } from "./computer-game.ts";
import { playWithLatency } from "./latency.ts";
import { ScreenPlayer } from "./player.ts";

const TAPS = 1500;

/** The positions after every walk of a game between computers, and its end. */
function viewsOf(name: string, seats: number, rounds: number): PublicView[] {
  const changes = [...computerGame(name, { rounds, junctions: "choose" }, Array(seats).fill("normal"))];
  const walks = changes.filter(({ before, after }) => before.walk !== after.walk || party.outcome(after));
  return walks.map(({ after }) => party.publicView(after));
}

const pictures: Section = {
  name: "party-pictures",
  async *run() {
    const pictured = { picture: pictureOf, scene: sceneFor };
    for (const seats of [2, 4]) {
      const [warmUp, views] = ["warm-up", "measured"].map((name) => viewsOf(name, seats, 20).slice(0, -1));
      yield pictureRow(await comparePictures(`the board, ${seats} seats`, pictured, warmUp ?? [], views ?? []));
    }
    const podiums = upTo(40).map((game) => viewsOf(`podium ${game}`, 4, 10).at(-1) as PublicView);
    yield pictureRow(await comparePictures("the podium", pictured, podiums.splice(0, 10), podiums));
  },
};

async function seat(rig: Rig, tables: number, people: number, withPictures: boolean): Promise<Room[]> {
  const rooms = upTo(tables).map(() => rig.addRoom(people, { pictures: withPictures }));
  for (const { channel, people } of rooms) {
    const [host, ...guests] = people as [Person, ...Person[]];
    await host.command(channel, "party new");
    for (const guest of guests) await guest.command(channel, "party join");
    await host.command(channel, "party start");
  }
  await rig.discord.idle(100);
  return rooms;
}

/** Rolls and chooses at one table until a duel or a minigame is called, which would take real time; then at the next. */
function turnsIn(rooms: Room[], via: "button" | "command"): Act {
  const player = new ScreenPlayer(new Chance(secretSeed()));
  return () => {
    for (; rooms.length > 0; rooms.shift()) {
      const { channel, people } = rooms[0] as Room;
      for (const person of people) {
        const panel = panelOf(person, channel);
        const press = player.look(panel);
        if (!panel || press?.task !== "turn") continue;
        const [, move, from] = /:([a-z]+)(\d)?$/.exec(press.id) ?? [];
        return via === "command"
          ? person.command(channel, `party ${move}`, from ? { from } : {})
          : person.click(panel, press.id);
      }
    }
    throw new Error("Every table has played its first round");
  };
}

const turns: Section = {
  name: "party-turns",
  async *run() {
    for (const [what, via, people, withPictures] of [
      ["A turn by button, 2 people", "button", 2, false],
      ["A turn by button, 4 people", "button", 4, false],
      ["A turn by command, 2 people", "command", 2, false],
      ["A turn by button with its picture drawn, 4 people", "button", 4, true],
    ] as const) {
      const rig = await Rig.start();
      const rooms = await seat(rig, Math.ceil((2.2 * TAPS) / people), people, withPictures);
      const { oursMs, bareMs } = await compareCpu(rig, via, TAPS, turnsIn(rooms, via));
      await rig.close();
      yield ratioRow(`${what}: CPU against a bare handler`, oursMs, bareMs, withPictures ? undefined : 2);
    }
  },
};

const requests: Section = {
  name: "party-requests",
  async *run() {
    const rig = await Rig.start();
    const rooms = await seat(rig, 20, 4, true);
    for (const when of ["in a table's first 15 minutes", "later"]) {
      const act = turnsIn(rooms.splice(0, 10), "button");
      const taps = await record(rig.discord, async () => {
        for (const _ of upTo(20)) await inTurn(rig.discord, 1, () => act().finally(() => rig.discord.idle(80)));
      });
      const updates = taps.every(
        ([answer]) => (answer?.body as { type?: number })?.type === InteractionResponseType.UpdateMessage,
      );
      // The restart pinged each table, and a first tap deletes that. A ping sent during play would count by its post.
      const perTap = taps.flat().filter(({ botToken, method }) => botToken && method !== "DELETE").length / taps.length;
      yield {
        what: `Round trips before a player sees their roll, ${when}`,
        result: updates ? "1" : "2",
        target: atMost(updates ? 1 : 2, 1),
      };
      yield {
        what: `Bot-token requests per tap of a turn, ${when}`,
        result: figure(perTap),
        target: atMost(perTap, 1),
      };
      // A restart loses the table's token, as time would.
      await rig.restart();
      for (const { channel, people } of rooms)
        for (const person of people) await person.command(channel, "party panel");
      await rig.discord.idle(200);
    }
    await rig.close();
  },
};

const QUICK = { slowness: 0.8, forgets: 0.1 };
const SLOW = { slowness: 1.25, forgets: 0.35 };

const latency: Section = {
  name: "party-latency",
  async *run() {
    const pairs = upTo(12).map((pair) => (pair % 2 === 0 ? [QUICK, SLOW] : [SLOW, QUICK]));
    const { results, answerMs, signalGapMs, refused } = await playWithLatency(pairs);
    for (const kind of [...DUELS, ...MINIGAMES]) {
      const played = results.filter(({ result }) => result.kind === kind);
      const scoresOf = (side: number): number =>
        median(played.map(({ pair, result }) => Number(result.scores[(pair + side) % 2])));
      const wins = played.filter(({ pair, result }) =>
        result.type === "duelEnded" ? result.winner === pair % 2 : result.places[(pair + 1) % 2] === 2,
      );
      const seconds = figure(median(played.map((each) => each.seconds)));
      yield {
        what: `${kind}, a quick person against a slow one`,
        result: `the quick one won ${wins.length} of ${played.length}; median scores ${scoresOf(0)} and ${scoresOf(1)}; ${seconds} s`,
      };
    }
    const spread = (values: number[]): string =>
      `median ${figure(median(values))} ms, p99 ${figure(percentile(values, 0.99))} ms`;
    yield { what: `From click to answer, over ${answerMs.length} clicks`, result: spread(answerMs) };
    yield { what: "Between the two duelists' signals", result: spread(signalGapMs) };
    yield { what: "Requests refused or rate limited", result: `${refused}`, target: atMost(refused, 0) };
  },
};

export const PARTY_SECTIONS = [pictures, turns, requests, latency];
