import type { WebSocket } from "ws";
import type { Change, Person, StandIn } from "../stand-in/index.ts";
import type { Community } from "./community.ts";
import type { PageEvent, Ping } from "./protocol.ts";

/** Keeps every open page up to date with what its person may see, and counts the mentions that are still unread. */
export class Feed {
  readonly #discord: StandIn;
  readonly #community: Community;
  readonly #viewers = new Map<WebSocket, Person>();
  #pings: (Ping & { message: string })[] = [];

  constructor(discord: StandIn, community: Community) {
    this.#discord = discord;
    this.#community = community;
    discord.onChange((change) => this.#relay(change));
  }

  watch(socket: WebSocket, person: Person): void {
    this.#viewers.set(socket, person);
    socket.on("close", () => this.#viewers.delete(socket));
    socket.on("error", () => socket.terminate());
    const snapshot: PageEvent = {
      type: "snapshot",
      person: person.id,
      world: this.#community.world(person),
      pings: this.#pings,
      messages: this.#community.channelsOf(person).flatMap((channel) => person.sees(channel)),
    };
    socket.send(JSON.stringify(snapshot));
  }

  markRead(person: Person, channelId: string): void {
    this.#setPings(this.#pings.filter((ping) => ping.person !== person.id || ping.channel !== channelId));
  }

  #relay(change: Change): void {
    if (!("message" in change)) {
      this.#send((person) => ({ type: "world", world: this.#community.world(person) }));
      return;
    }
    const { kind, message, channel, viewer } = change;
    const event: PageEvent = kind === "deleted" ? { type: kind, id: message.id } : { type: kind, message };
    this.#send(() => event, viewer ? [viewer] : channel.people);

    if (kind === "deleted") this.#setPings(this.#pings.filter((ping) => ping.message !== message.id));
    // Everyone sees the badges, so a private message must not raise one.
    if (kind === "created" && !viewer) {
      const notified = this.#discord.notified(message);
      this.#setPings(
        this.#pings.concat(notified.map(({ id }) => ({ person: id, channel: channel.id, message: message.id }))),
      );
    }
  }

  #setPings(pings: (Ping & { message: string })[]): void {
    if (pings.length === this.#pings.length) return;
    this.#pings = pings;
    this.#send(() => ({ type: "pings", pings }));
  }

  #send(eventFor: (person: Person) => PageEvent, audience = this.#community.guild.people): void {
    for (const [socket, person] of this.#viewers) {
      if (audience.includes(person)) socket.send(JSON.stringify(eventFor(person)));
    }
  }
}
