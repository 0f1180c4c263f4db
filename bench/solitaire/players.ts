import type { APIMessage } from "discord.js";
import type { Chance } from "../../src/kit/chance.ts";
import type { Answer, Channel, OptionValues, Person } from "../../src/stand-in/index.ts";
import { customIds, panelOf, type Rig } from "../support/rig.ts";

/** The rest of the stock is never played, so that the game goes on for ever. */
const WASTE_MOVES = 18;

/** Someone who taps card moves and turns of the stock at random. */
export class Player {
  private readonly person: Person;
  private readonly channel: Channel;
  private fromWaste = 0;

  constructor(
    rig: Rig,
    private readonly chance: Chance,
    pictures: boolean,
  ) {
    const { channel, people } = rig.addRoom(1, { pictures });
    this.person = people[0] as Person;
    this.channel = channel;
  }

  get panel(): APIMessage {
    return panelOf(this.person, this.channel) as APIMessage;
  }

  command(name: string, options?: OptionValues): Promise<Answer> {
    return this.person.command(this.channel, `solitaire ${name}`, options);
  }

  move(): Promise<Answer> {
    const { panel } = this;
    const offered = customIds(
      panel,
      this.fromWaste < WASTE_MOVES ? /:move:\d+:([\da-c]{2}|T)$/ : /:move:\d+:([2-9a-c].|T)$/,
    );
    const id = this.chance.pick(offered);
    if (/:1.$/.test(id)) this.fromWaste++;
    return this.person.click(panel, id);
  }
}
