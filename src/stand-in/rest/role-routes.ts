import { PermissionFlagsBits as Can } from "discord.js";
import { z } from "zod";
import type { Role } from "../api.ts";
import { refuse } from "../errors.ts";
import { parse, text } from "../rules/fields.ts";
import type { Guild } from "../world/guild.ts";
import { EVERYONE } from "../world/permissions.ts";
import type { World } from "../world/world.ts";
import type { Call, Route } from "./route.ts";

const MOST_ROLES = 250;

const newRole = z.strictObject({
  name: text(1, 100),
  permissions: z.string().regex(/^\d+$/).optional(),
  colors: z.strictObject({ primary_color: z.number().int().min(0).max(0xffffff) }).optional(),
  hoist: z.boolean().optional(),
  mentionable: z.boolean().optional(),
});

export function roleRoutes(world: World): Route[] {
  function guildOf({ params }: Call): Guild {
    const guild = world.guilds.get(params.guild);
    if (!guild?.hasBot) refuse("unknownGuild");
    return guild.botPermissions & Can.ManageRoles ? guild : refuse("missingPermissions");
  }

  function roleOf(call: Call): Role {
    const role = guildOf(call).roles.find(({ id }) => id === call.params.role) ?? refuse("unknownRole");
    return role.aboveBot ? refuse("missingPermissions") : role;
  }

  function create(call: Call): object | undefined {
    const guild = guildOf(call);
    const { name, mentionable, permissions = EVERYONE } = parse(newRole, call.body);
    if (BigInt(permissions) & ~guild.botPermissions) refuse("missingPermissions");
    if (guild.rolesJson().length >= MOST_ROLES) refuse("tooManyRoles");
    guild.addRole({ name, mentionable }, BigInt(permissions));
    return guild.rolesJson().at(-1);
  }

  const membership = (method: "PUT" | "DELETE"): Route => ({
    method,
    path: "/guilds/:guild/members/:user/roles/:role",
    handle(call) {
      const { people } = roleOf(call);
      const person = guildOf(call).people.find(({ id }) => id === call.params.user) ?? refuse("unknownMember");
      people[method === "PUT" ? "add" : "delete"](person);
      world.changed({ kind: "world" });
      return undefined;
    },
  });

  return [
    { method: "POST", path: "/guilds/:guild/roles", handle: create },
    { method: "DELETE", path: "/guilds/:guild/roles/:role", handle: (call) => void roleOf(call).delete() },
    membership("PUT"),
    membership("DELETE"),
  ];
}
