import { type APIMessage, MessageFlags } from "discord.js";
import { formatMove, parseMove } from "../../src/games/cubirds/rules/moves.ts";
import type { Species } from "../../src/games/cubirds/species.ts";
import { ENDS, FENCES, type Move } from "../../src/games/cubirds/types.ts";
import { Chance } from "../../src/kit/chance.ts";
import { secretSeed } from "../../src/kit/seeds.ts";
import type { Answer, OptionValues, Person } from "../../src/stand-in/index.ts";
import { customIds, type Rig, type Room } from "../support/rig.ts";

const MOVE = /:move:\d+:./;
const SPECIES = /:focus:\d+:./;

/** People who play CuBirds at random from their panels, one game after another. */
export class RandomTable {
  private seated = 0;
  private asked = 0;

  constructor(
    readonly room: Room,
    private readonly options: OptionValues,
    private readonly chance: Chance,
  ) {}

  async start(): Promise<this> {
    await this.stepToStart();
    for (const _ of this.room.people) if (this.lobby) await this.stepToStart();
    return this;
  }

  /** Opens a lobby, joins it or starts it. Whatever a busy bot has refused comes round again. */
  stepToStart(): Promise<Answer> {
    const { lobby, room } = this;
    const host = room.people[0] as Person;
    this.seated = lobby ? (this.seated + 1) % room.people.length : 0;
    if (!lobby) return host.command(room.channel, "cubirds new", { ...this.options, first: host });
    const person = room.people[this.seated] as Person;
    return person.click(lobby, customIds(lobby, person === host ? /:start$/ : /:join$/)[0] as string);
  }

  get lobby(): APIMessage | undefined {
    const last = this.room.channel.messages.at(-1);
    return customIds(last, /:start$/).length > 0 ? last : undefined;
  }

  /** Whoever has something to decide, as their panel shows. */
  waiting(): { person: Person; panel: APIMessage; choices: string[] } | undefined {
    for (const person of this.room.people) {
      const panel = this.panelOf(person);
      // The species stay on the panel once one is chosen, but these people never change their minds.
      const moves = customIds(panel, MOVE);
      const choices = moves.length > 0 ? moves : customIds(panel, SPECIES);
      if (panel && choices.length > 0) return { person, panel, choices };
    }
    return undefined;
  }

  get isOver(): boolean {
    return this.room.people.every((person) => customIds(this.panelOf(person), /:rematch$/).length > 0);
  }

  /** Their newest private message that is no mere notice. */
  private panelOf(person: Person): APIMessage | undefined {
    return person
      .sees(this.room.channel)
      .findLast((message) => (message.flags ?? 0) & MessageFlags.Ephemeral && customIds(message, /./).length > 0);
  }

  /** Any button that goes on with the turn, as a person taps them. */
  tap(): Promise<Answer> {
    const { person, panel, choices } = this.decision();
    return person.click(panel, this.chance.pick(choices));
  }

  /** What people do in turn when no panel brings them their next decision. */
  askForPanel(): Promise<Answer> {
    const { people, channel } = this.room;
    return (people[this.asked++ % people.length] as Person).command(channel, "cubirds hand");
  }

  /** A button that makes a move: the tap on the species is skipped. */
  moveByButton(): Promise<Answer> {
    const { person, panel, choices } = this.decision();
    const id = this.chance.pick(choices);
    const [game, table, , step] = id.split(":");
    return person.click(panel, [game, table, "move", step, formatMove(this.moveFor(id))].join(":"));
  }

  moveByCommand(): Promise<Answer> {
    const { person, choices } = this.decision();
    const move = this.moveFor(this.chance.pick(choices));
    const { channel } = this.room;
    if (move.type !== "lay")
      return person.command(channel, `cubirds ${move.type}`, move.type === "flock" ? { species: move.species } : {});
    return person.command(channel, "cubirds play", {
      species: move.species,
      fence: `${move.fence + 1}`,
      side: move.end,
    });
  }

  suggestFences(): Promise<Answer> {
    const { person, choices } = this.decision();
    const species = this.chance.pick(choices).split(":")[4];
    return person.autocomplete(this.room.channel, "cubirds play", { species, fence: "" }, "fence");
  }

  private decision(): NonNullable<ReturnType<RandomTable["waiting"]>> {
    const waiting = this.waiting();
    if (!waiting) throw new Error("Nobody at this table has a decision");
    return waiting;
  }

  private moveFor(id: string): Move {
    const [, , action, , detail = ""] = id.split(":");
    const lay = {
      type: "lay",
      species: detail as Species,
      fence: this.chance.below(FENCES),
      end: this.chance.pick(ENDS),
    } as const;
    return action === "move" ? (parseMove(detail) as Move) : lay;
  }
}

const chance = new Chance(secretSeed());
const SEATED_AT_ONCE = 20;

export async function seat(
  rig: Rig,
  tables: number,
  people: number,
  pictures: boolean,
  options: OptionValues = {},
): Promise<RandomTable[]> {
  const seated: RandomTable[] = [];
  const open = (): Promise<RandomTable> => new RandomTable(rig.addRoom(people, { pictures }), options, chance).start();
  while (seated.length < tables)
    seated.push(...(await Promise.all(Array.from({ length: Math.min(SEATED_AT_ONCE, tables - seated.length) }, open))));
  await rig.discord.idle(100);
  return seated;
}

/**
 * Acts at the next table that is waiting for a person. A game that is over is started anew, one interaction at a time.
 * `impatient` people keep up the rate however late their panels are.
 */
export function roundRobin(
  tables: RandomTable[],
  act: (table: RandomTable) => Promise<Answer>,
  { impatient = false } = {},
): () => Promise<Answer> {
  let next = 0;
  const busy = new Set<RandomTable>();
  return async () => {
    for (let tries = 0; tries < 1000 * tables.length; tries++) {
      const table = tables[next++ % tables.length] as RandomTable;
      if (next % tables.length === 0 && tries >= tables.length) await new Promise((resolve) => setTimeout(resolve, 5));
      if (busy.has(table)) continue;
      busy.add(table);
      try {
        if (table.waiting()) return await act(table);
        if (table.isOver || table.lobby) return await table.stepToStart();
        if (impatient) return await table.askForPanel();
      } finally {
        busy.delete(table);
      }
    }
    throw new Error("Every table is stuck");
  };
}
