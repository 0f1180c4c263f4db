import { ApplicationCommandOptionType } from "discord.js";
import { type Command, commonWords, definitionOf, named } from "../src/discord/command.ts";
import { showPlayer } from "../src/players/handlers/admin.ts";
import { PROFILE_FORMS, PROFILE_PRESSES, showOwnProfile } from "../src/players/handlers/profile.ts";
import { routes } from "../src/players/handlers/routing.ts";
import { PLAYER_TEXTS } from "../src/players/texts/index.ts";

export const profile: Command = {
  definition: definitionOf(commonWords("profile"), [
    { type: ApplicationCommandOptionType.User, ...named(commonWords("player")) },
  ]),
  run(visit) {
    const user = visit.interaction.options.getUser("player")?.id ?? visit.person.id;
    if (user === visit.person.id) return showOwnProfile(visit);
    return visit.isAdmin
      ? showPlayer(visit, "0", user)
      : visit.reply.tell(PLAYER_TEXTS.in(visit.language)("profile-not-yours"));
  },
  press: routes(PROFILE_PRESSES),
  submit: routes(PROFILE_FORMS),
};
