import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../../src/bot.ts";
import { vary } from "../../src/games/party/computer/skill.ts";
import type { State } from "../../src/games/party/rules/state.ts";
import {
  DUELS,
  type DuelKind,
  type DuelResult,
  MINIGAMES,
  type MinigameKind,
  type MinigameResult,
} from "../../src/games/party/types.ts";
import { Chance } from "../../src/kit/chance.ts";
import { secretSeed } from "../../src/kit/seeds.ts";
import { type Channel, type Person, StandIn } from "../../src/stand-in/index.ts";
import { type Playing, withPlay } from "../../src/tables/table.ts";
import { startOwnBot } from "../support/own-bot.ts";
import { panelOf } from "../support/rig.ts";
import { ScreenPlayer, type Task } from "./player.ts";
import { duelOf, minigameOf, position } from "./positions.ts";

const LATENCY = 300;
/** How often a scripted person glances at their screen. */
const GLANCE = 10;
/** A person's median time for each task, once its screen has arrived. These are estimates. */
const THINKING: Record<Task, number> = {
  turn: 0,
  ready: 800,
  fire: 300,
  knot: 450,
  card: 1200,
  lane: 550,
  word: 2800,
  cell: 350,
};

export interface Temperament {
  /** Multiplies the times of `THINKING`. */
  slowness: number;
  forgets: number;
}

export interface Observations {
  /** By the index of the pair of people. */
  results: { pair: number; result: DuelResult | MinigameResult; seconds: number }[];
  /** From a click to its answer. */
  answerMs: number[];
  /** How far apart the two duelists got Quick draw's signal. */
  signalGapMs: number[];
  refused: number;
}

const chance = new Chance(secretSeed());

/** Presses what the panel asks until told to stop. Like Discord's client, it waits for each click's answer. */
async function keepPlaying(
  person: Person,
  channel: Channel,
  temperament: Temperament,
  seen: Observations,
  signals: number[],
  going: () => boolean,
): Promise<void> {
  const player = new ScreenPlayer(chance, temperament.forgets);
  for (let last: unknown; going(); await sleep(GLANCE)) {
    const panel = panelOf(person, channel);
    if (!panel || panel === last) continue;
    last = panel;
    const press = player.look(panel);
    if (!press || press.task === "turn") continue;
    if (press.task === "fire") signals.push(performance.now());
    await sleep(vary(THINKING[press.task] * temperament.slowness, press.task === "word" ? 0.4 : 0.2, chance));
    // A person sees that the screen has moved on, and does not press.
    if (!JSON.stringify(panelOf(person, channel)).includes(`"${press.id}"`)) continue;
    const clickedAt = performance.now();
    await person.click(panel, press.id);
    seen.answerMs.push(performance.now() - clickedAt);
  }
}

/** Calls a table's players to a contest, and waits for its result. */
async function stage(
  { tables, delivery }: Bot,
  channel: Channel,
  kind: DuelKind | MinigameKind,
): Promise<DuelResult | MinigameResult> {
  const read = async (): Promise<Playing> => (await tables.inChannel(channel.guild?.id ?? "", channel.id)) as Playing;
  const table = await read();
  const { step, turns, now } = table.play.open.state as State;
  const board = { ...position("5 7", { seed: chance.below(2 ** 30) }), step, turns, now };
  const duel = DUELS.find((candidate) => candidate === kind);
  const state = duel ? duelOf(duel, board) : minigameOf(kind as MinigameKind, board);
  const staged = { ...withPlay(table, { open: { state, events: [] } }), version: table.version + 1 };
  await tables.storage.save(table, staged, 0, []);
  tables.timekeeper.wakeAt(staged, 0);
  delivery.changed(staged, false);
  for (;;) {
    await sleep(200);
    const { result } = (await read()).play.open.state as State;
    if (result) return result;
  }
}

/** Each pair plays every duel twice and every minigame once, at the same time, on a slow and rate-limited Discord. */
export async function playWithLatency(pairs: readonly (readonly Temperament[])[]): Promise<Observations> {
  const discord = await StandIn.start({ latencyMs: LATENCY, keepMessages: 20 });
  const bot = await startOwnBot(discord);
  const seen: Observations = { results: [], answerMs: [], signalGapMs: [], refused: 0 };
  const playTable = async (temperaments: readonly Temperament[], pair: number): Promise<void> => {
    const guild = discord.addGuild({ name: `Server ${pair}` });
    const channel = guild.addChannel({ name: "games" });
    const [host, guest] = [guild.addPerson({ name: "Host" }), guild.addPerson({ name: "Guest" })];
    await sleep(pair * LATENCY);
    await host.command(channel, "party new");
    await guest.command(channel, "party join");
    await host.command(channel, "party start");
    let going = true;
    const signals: number[] = [];
    const playing = [host, guest].map((person, seat) =>
      keepPlaying(person, channel, temperaments[seat] as Temperament, seen, signals, () => going),
    );
    for (const kind of chance.shuffle([...DUELS, ...DUELS, ...MINIGAMES])) {
      await sleep(2000);
      const startedAt = performance.now();
      const result = await stage(bot, channel, kind);
      seen.results.push({ pair, result, seconds: (performance.now() - startedAt) / 1000 });
      const [first, second] = signals.splice(0);
      if (first && second) seen.signalGapMs.push(second - first);
    }
    going = false;
    await Promise.all(playing);
  };
  await Promise.all(pairs.map(playTable));
  await bot.stop();
  await discord.close();
  return { ...seen, refused: discord.refusals.length };
}
