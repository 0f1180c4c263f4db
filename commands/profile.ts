import { ApplicationCommandOptionType } from "discord.js";
import { showPlayer } from "../src/chat/records/admin.ts";
import { PROFILE_PRESSES, saveOwnProfile, showProfile } from "../src/chat/records/profile.ts";
import { RecordsDisplay } from "../src/chat/records/records-display.ts";
import { routes } from "../src/chat/records/routing.ts";
import type { Command } from "../src/chat/request.ts";
import { commonWords, definitionOf, named } from "../src/discord/definitions.ts";

export const profile: Command = {
  definition: definitionOf(commonWords("profile"), [
    { type: ApplicationCommandOptionType.User, ...named(commonWords("player")) },
  ]),
  run(request) {
    const display = new RecordsDisplay(request);
    const { player = display.user } = request.typed;
    if (player === display.user) return showProfile(display);
    return request.isAdmin ? showPlayer(display, "0", player) : request.reply.tell(display.texts("profile-not-yours"));
  },
  press: routes(PROFILE_PRESSES),
  submit: routes({ edit: saveOwnProfile }),
};
