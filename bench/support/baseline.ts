import { writeFileSync } from "node:fs";
import { ComponentType, MessageFlags } from "discord.js";
import { StandIn } from "../../src/stand-in/index.ts";
import { BotProcess, scratchFile } from "./processes.ts";
import type { Recorded } from "./recording.ts";
import type { Act, Interface, Rig } from "./rig.ts";

const PLACEHOLDER = {
  flags: MessageFlags.IsComponentsV2,
  components: [{ type: ComponentType.TextDisplay, content: "…" }],
};

/** A bot that is being measured, and the way to give it one interaction. */
export interface Subject {
  discord: StandIn;
  bot: BotProcess;
  act: Act;
  close(): Promise<void>;
}

const standIn = (): Promise<StandIn> => StandIn.start({ rateLimits: false, keepRequests: 0, keepMessages: 500 });

async function call(discord: StandIn, method: string, path: string, body: unknown): Promise<{ id: string }> {
  const headers = { authorization: `Bot ${discord.token}`, "content-type": "application/json" };
  return (await fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) })).json();
}

const subject = (discord: StandIn, bot: BotProcess, act: Act): Subject => ({
  discord,
  bot,
  act,
  close: () => bot.stop().then(() => discord.close()),
});

/** Starts discord.js answering each press with 400 characters and five buttons. */
export async function startFloor(): Promise<Subject> {
  const discord = await standIn();
  const guild = discord.addGuild({ name: "Floor" });
  const [channel, person] = [guild.addChannel({ name: "table" }), guild.addPerson({ name: "Player" })];
  const message = await call(discord, "POST", `/channels/${channel.id}/messages`, { content: "…" });
  return subject(discord, await BotProcess.floor(discord), () => person.click(message, "bare"));
}

/**
 * Starts the bare handler on a stand-in of its own that has the rig's commands and emojis. Each `act` reaches it through
 * `via`, and makes it send the next group of `script`.
 */
export async function startBaseline(
  { discord: original }: Rig,
  script: Recorded[][],
  via: Interface,
  tables: number,
): Promise<Subject> {
  const discord = await standIn();
  const option = { type: 3, name: "text", description: "Any text", autocomplete: true };
  await call(discord, "PUT", `/applications/${discord.bot.id}/commands`, [
    { name: "bare", description: "Bare", options: [option] },
  ]);
  let text = JSON.stringify(script);
  // A script of commands also has the presses in each rematch's lobby, whose answers would be refused to a command.
  if (via === "command") text = text.replaceAll('"body":{"type":7,', '"body":{"type":4,');
  for (const { id, name, image } of original.emojis) {
    const upload = { name, image: `data:image/png;base64,${image.bytes.toString("base64")}` };
    text = text.replaceAll(id, (await call(discord, "POST", `/applications/${discord.bot.id}/emojis`, upload)).id);
  }
  const guild = discord.addGuild({ name: "Baseline" });
  const seats = Array.from({ length: tables }, (_, table) => ({
    channel: guild.addChannel({ name: `table-${table}` }),
    person: guild.addPerson({ name: `Player ${table}` }),
  }));
  const publicMessages: Record<string, string> = {};
  for (const { channel } of seats)
    publicMessages[channel.id] = (await call(discord, "POST", `/channels/${channel.id}/messages`, PLACEHOLDER)).id;
  const SCRIPT = scratchFile("json");
  writeFileSync(SCRIPT, text);
  const bot = await BotProcess.bare(discord, { SCRIPT, PUBLIC_MESSAGES: JSON.stringify(publicMessages) });
  let turn = 0;
  const act: Act = () => {
    const { channel, person } = seats[turn++ % seats.length] as (typeof seats)[number];
    if (via === "button") return person.click({ id: publicMessages[channel.id] as string }, "bare");
    return via === "command"
      ? person.command(channel, "bare")
      : person.autocomplete(channel, "bare", { text: "" }, "text");
  };
  return subject(discord, bot, act);
}
