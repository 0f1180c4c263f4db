import { ButtonStyle, channelMention, DiscordAPIError } from "discord.js";
import { NEEDED_FOR_THREADS, nonceOf, threadParentOf } from "../../discord/places.ts";
import {
  button,
  inertText,
  linkButton,
  type PrivateScreen,
  type PublicScreen,
  plainText,
  row,
  text,
} from "../../discord/screen.ts";
import type { Game } from "../../kit/game.ts";
import type { Opening } from "../../tables/lobby.ts";
import type { Table } from "../../tables/table.ts";
import type { Opened } from "../../tables/tables.ts";
import type { Request } from "../request.ts";
import { linkTo } from "../screens/calls.ts";
import { permissionNames, TABLE_TEXTS } from "../screens/table-display.ts";

/** Why no thread can be opened for a request, in words; "" if one can. */
export function whyNoThread({ interaction, language }: Request): string {
  const texts = TABLE_TEXTS.in(language);
  if (!threadParentOf(interaction)) return texts("thread-impossible");
  const missing = NEEDED_FOR_THREADS.filter((permission) => !interaction.appPermissions.has(permission));
  return missing.length > 0 ? texts("thread-missing", { permissions: permissionNames(missing, language) }) : "";
}

/** Tells someone where their table is. */
export function wayTo({ language }: Request, table: Table, notice: "thread-opened" | "thread-joined"): PrivateScreen {
  const texts = TABLE_TEXTS.in(language);
  const components = [
    text(texts(notice, { thread: channelMention(table.channel) })),
    row(linkButton(linkTo(table), texts("button-go"))),
  ];
  return { audience: "private", components };
}

/** The line in the channel from which a table's thread hangs. */
function anchorOf({ publicDisplay: { language } }: Request, game: Game, { id, host }: Opening): PublicScreen {
  const texts = TABLE_TEXTS.in(language);
  const content = `${game.emoji} ${texts("thread-anchor", { host: inertText(host.name), game: game.title(language) })}`;
  const join = button(`${game.id}:${id}:accept`, texts("button-join"), { style: ButtonStyle.Primary });
  return { audience: "public", call: { content, users: [] }, components: [row(join)] };
}

/** Makes a thread and opens a table in it. Resolves to nothing if Discord refuses the thread. */
export async function openInThread(request: Request, game: Game, wanted: Opening): Promise<Opened | undefined> {
  const { tables, delivery, messages, places } = request.services;
  const refused = (await tables.limits.hostsTooMany(wanted)) ?? (request.mayPost() ? null : "tooFast");
  if (refused) return { refused };
  const { language } = request.publicDisplay;
  const parent = threadParentOf(request.interaction) as string;
  const name = `${game.emoji} ${game.title(language)} · ${plainText(wanted.host.name)}`;
  let thread: string | undefined;
  try {
    thread = await messages.post(parent, anchorOf(request, game, wanted), nonceOf(wanted.id, "thread"));
    await places.startThread(parent, thread, name, wanted.setup.pace === "relaxed" || wanted.setup.pace === "none");
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    if (thread) await messages.delete(parent, thread).catch(() => {});
    return undefined;
  }
  const opening = { ...wanted, channel: thread };
  await (await delivery.of(opening)).channel.update(() => ({ language }));
  return tables.open(opening);
}
