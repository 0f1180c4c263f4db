import { type Answer, type Channel, Impossible, type Person, type StandIn } from "../stand-in/index.ts";
import type { Community } from "./community.ts";
import type { Feed } from "./feed.ts";
import type { Action, Outcome } from "./protocol.ts";

export interface Stage {
  discord: StandIn;
  community: Community;
  feed: Feed;
}

async function outcomeOf(answer: Promise<Answer>): Promise<Outcome> {
  const { type, choices, modal } = await answer;
  return { unanswered: type === "unanswered", choices, modal };
}

function channelOf({ community }: Stage, person: Person, id: string): Channel {
  const channel = community.channelsOf(person).find((candidate) => candidate.id === id);
  if (!channel) throw new Impossible("There is no such channel.");
  return channel;
}

function deleteMessage({ discord, community }: Stage, person: Person, id: string): void {
  const message = community
    .channelsOf(person)
    .flatMap((channel) => channel.messages)
    .find((candidate) => candidate.id === id);
  if (!message) throw new Impossible("There is no such message.");
  if (message.author.id !== person.id && !discord.channel(message.channel_id)?.guild?.isAdmin(person)) {
    throw new Impossible("Only an admin can delete someone else's message.");
  }
  discord.deleteMessage(message);
}

/** Does what a person did on the page. Throws `Impossible` for what Discord would not let them do. */
export async function perform(stage: Stage, person: Person, action: Action): Promise<Outcome> {
  const { community, feed } = stage;
  switch (action.type) {
    case "command":
      return outcomeOf(person.command(channelOf(stage, person, action.channel), action.name, action.options));
    case "autocomplete":
      return outcomeOf(
        person.autocomplete(channelOf(stage, person, action.channel), action.name, action.options, action.focused),
      );
    case "click":
      return outcomeOf(person.click({ id: action.message }, action.customId));
    case "select":
      return outcomeOf(person.select({ id: action.message }, action.customId, action.values));
    case "submit":
      return outcomeOf(person.submit({ custom_id: action.customId }, action.fields));
    case "say":
      person.say(channelOf(stage, person, action.channel), action.text);
      return {};
    case "dismiss":
      person.dismiss({ id: action.message });
      return {};
    case "delete":
      deleteMessage(stage, person, action.message);
      return {};
    case "read":
      feed.markRead(person, action.channel);
      return {};
    case "addPerson": {
      const added = community.addPerson(action.profile);
      community.save();
      return { addedPerson: added.id };
    }
    case "editPerson":
      person.update(action.profile);
      community.save();
      return {};
    case "setServerLocale":
      community.guild.update({ locale: action.locale });
      community.save();
      return {};
  }
}
