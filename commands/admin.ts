import { ApplicationCommandOptionType, InteractionContextType, PermissionFlagsBits } from "discord.js";
import { type Command, commandOf, commonWords, named, type Subcommand } from "../src/discord/command.ts";
import { ADMIN_FORMS, ADMIN_PRESSES, listing, showPlayer } from "../src/players/handlers/admin.ts";
import { adminOnly, routes } from "../src/players/handlers/routing.ts";
import { ADMIN_LISTS, type AdminList } from "../src/players/screens/admin.ts";

const subcommand = (list: AdminList): Subcommand => ({
  words: commonWords(`admin-${list}`),
  options:
    list === "players" ? [{ type: ApplicationCommandOptionType.User, ...named(commonWords("player")) }] : undefined,
  run(visit) {
    const player = visit.interaction.options.getUser("player");
    return player ? showPlayer(visit, "0", player.id) : listing(visit, list);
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
