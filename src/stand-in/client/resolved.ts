import { ComponentType } from "discord.js";
import { Impossible } from "../api.ts";
import type { Channel, World } from "../world/model.ts";

export type Entity = "user" | "role" | "channel";

const PICKS: Partial<Record<ComponentType, Entity[]>> = {
  [ComponentType.UserSelect]: ["user"],
  [ComponentType.RoleSelect]: ["role"],
  [ComponentType.MentionableSelect]: ["user", "role"],
  [ComponentType.ChannelSelect]: ["channel"],
};

/** Collects the users, roles and channels that an interaction's values refer to. */
export class Resolved {
  json: Record<string, Record<string, object>> | undefined;

  constructor(
    private readonly world: World,
    private readonly channel: Channel,
  ) {}

  add(kinds: readonly Entity[], id: string, channelTypes?: readonly number[]): void {
    const { guild } = this.channel;
    const user = id === this.world.bot.id ? this.world.bot : this.world.people.get(id)?.json();
    const role = guild?.rolesJson().find((each) => each.id === id);
    const channel = guild?.channels.find((each) => each.id === id && (channelTypes?.includes(each.type) ?? true));
    if (user && kinds.includes("user")) {
      this.#put("users", id, user);
      const member = guild?.member(id);
      if (member) this.#put("members", id, { ...member, user: undefined });
    } else if (role && kinds.includes("role")) this.#put("roles", id, role);
    else if (channel && kinds.includes("channel")) this.#put("channels", id, channel.json());
    else throw new Impossible(`${id} is not a ${kinds.join(" or ")} that can be picked here.`);
  }

  /** Adds what was picked in a select. A string select refers to nothing. */
  addPicked(select: ComponentType, values: readonly string[]): void {
    const kinds = PICKS[select];
    if (kinds) for (const id of values) this.add(kinds, id);
  }

  #put(group: string, id: string, value: object): void {
    this.json = { ...this.json, [group]: { ...this.json?.[group], [id]: value } };
  }
}
