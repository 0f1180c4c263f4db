import { ApplicationCommandOptionType, InteractionContextType, PermissionFlagsBits } from "discord.js";
import {
  ADMIN_FORMS,
  ADMIN_LISTS,
  ADMIN_PRESSES,
  type AdminList,
  showList,
  showPlayer,
} from "../src/chat/records/admin.ts";
import { RecordsDisplay } from "../src/chat/records/records-display.ts";
import { adminOnly, routes } from "../src/chat/records/routing.ts";
import { type Command, commandOf, type Subcommand } from "../src/chat/request.ts";
import { commonWords, named } from "../src/discord/definitions.ts";

const subcommand = (list: AdminList): Subcommand => ({
  words: commonWords(`admin-${list}`),
  options:
    list === "players" ? [{ type: ApplicationCommandOptionType.User, ...named(commonWords("player")) }] : undefined,
  run(request) {
    const [display, { player }] = [new RecordsDisplay(request), request.typed];
    return player ? showPlayer(display, "0", player) : showList(display, list);
  },
});

const { definition, run } = commandOf(commonWords("admin"), ADMIN_LISTS.map(subcommand));

export const admin: Command = {
  // A server can show the command to anyone, so the permission is checked again on every way in.
  definition: {
    ...definition,
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    contexts: [InteractionContextType.Guild],
  },
  run: adminOnly(run),
  press: adminOnly(routes(ADMIN_PRESSES)),
  submit: adminOnly(routes(ADMIN_FORMS)),
};
