import type { Interaction } from "discord.js";
import { preferencesOf } from "../players/preferences.ts";
import { greet } from "../players/profiles.ts";
import { settingsOf } from "../players/server-settings.ts";
import type { Roost } from "../roost.ts";
import { languageOf } from "../texts/catalogue.ts";
import type { Command } from "./command.ts";
import { isUnanswerable } from "./messages.ts";
import { Reply } from "./reply.ts";
import { DISCORD_TEXTS } from "./texts.ts";
import { scopeOf, Visit } from "./visit.ts";

const MAX_AT_ONCE_PER_USER = 12;

/** Takes each interaction to its command, and sees that it is answered whatever happens there. */
export class Router {
  private readonly commands: Map<string, Command>;
  private readonly inHand = new Map<string, number>();

  constructor(
    commands: readonly Command[],
    private readonly roost: Roost,
  ) {
    this.commands = new Map(commands.map((command) => [command.definition.name, command]));
  }

  async handle(interaction: Interaction): Promise<void> {
    const reply = new Reply(interaction, this.roost.messages, this.roost.clock);
    const name = "customId" in interaction ? interaction.customId.split(":", 1)[0] : interaction.commandName;
    const observe = this.roost.metrics.interactions.startTimer({
      command: this.commands.has(name ?? "") ? name : "unknown",
    });
    let outcome = this.count(interaction.user.id, 1) > MAX_AT_ONCE_PER_USER ? "flood" : "ok";
    try {
      await (outcome === "flood" ? this.apologise(interaction, reply, "too-fast") : this.dispatch(interaction, reply));
    } catch (err) {
      const lost = isUnanswerable(err);
      outcome = lost ? "lost" : "failed";
      this.roost.log[lost ? "warn" : "error"]({ err, scope: scopeOf(interaction) }, "An interaction failed");
      if (!lost) await this.apologise(interaction, reply, "failed");
    } finally {
      observe({ outcome });
      reply.finish();
      this.count(interaction.user.id, -1);
    }
  }

  private async apologise(interaction: Interaction, reply: Reply, reason: "too-fast" | "failed"): Promise<void> {
    // The store may be what has failed.
    const chosen = await preferencesOf(this.roost.store, scopeOf(interaction), interaction.user.id).catch(() => null);
    const apology = DISCORD_TEXTS.in(chosen?.language ?? languageOf(interaction.locale))(reason);
    try {
      await (interaction.isAutocomplete() ? reply.suggest([]) : reply.tell(apology));
    } catch (error) {
      if (!isUnanswerable(error)) throw error;
    }
  }

  private async dispatch(interaction: Interaction, reply: Reply): Promise<unknown> {
    const { roost } = this;
    const scope = scopeOf(interaction);
    const preferences = await preferencesOf(roost.store, scope, interaction.user.id);
    const settings = await settingsOf(roost.store, scope);
    const visit = <I extends Interaction>(narrowed: I): Visit<I> =>
      new Visit(narrowed, reply, roost, preferences, settings);
    if (!interaction.isAutocomplete()) await greet(roost, scope, visit(interaction).person);
    let answered: Promise<unknown> | undefined;
    if (interaction.isMessageComponent()) {
      const [name = "", ...parts] = interaction.customId.split(":");
      answered = this.commands.get(name)?.press?.(visit(interaction), parts);
    } else if (interaction.isModalSubmit()) {
      const [name = "", ...parts] = interaction.customId.split(":");
      answered = this.commands.get(name)?.submit?.(visit(interaction), parts);
    } else if (interaction.isChatInputCommand()) {
      answered = this.commands.get(interaction.commandName)?.run(visit(interaction));
    } else if (interaction.isAutocomplete()) {
      answered = reply.suggest((await this.commands.get(interaction.commandName)?.suggest?.(visit(interaction))) ?? []);
    }
    return answered ?? visit(interaction).tellOutdated();
  }

  private count(user: string, change: number): number {
    const count = (this.inHand.get(user) ?? 0) + change;
    if (count > 0) this.inHand.set(user, count);
    else this.inHand.delete(user);
    return count;
  }
}
