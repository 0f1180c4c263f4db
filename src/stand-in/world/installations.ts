import { InteractionContextType as Context, ApplicationIntegrationType as Install } from "discord.js";
import type { Action, Channel, Message, Person } from "./model.ts";

export function contextOf({ guild, kind }: Channel): Context {
  if (guild) return Context.Guild;
  return kind === "dm" ? Context.BotDM : Context.PrivateChannel;
}

/**
 * The installations through which a person reaches the application here, if there are any.
 * A command works through its `types` only. A reply's controls work for anyone, through whoever had installed it.
 */
export function ownersFor(
  person: Person,
  channel: Channel,
  { types, source }: { types?: readonly Install[]; source?: Message },
): Action["owners"] | undefined {
  const inherited = source?.json.interaction_metadata?.authorizing_integration_owners[Install.UserInstall];
  const user = inherited ?? (person.installed ? person.id : undefined);
  const byGuild = channel.hasBot && (channel.guild || !user || person.sharesGuild);
  const allows = (type: Install): boolean => types?.includes(type) ?? true;
  const owners = {
    ...(byGuild && allows(Install.GuildInstall) && { [Install.GuildInstall]: channel.guild?.id ?? "0" }),
    ...(user && allows(Install.UserInstall) && { [Install.UserInstall]: user }),
  };
  return Object.keys(owners).length > 0 ? owners : undefined;
}
