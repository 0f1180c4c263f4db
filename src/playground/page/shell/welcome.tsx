import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Texts } from "../../../texts/catalogue.ts";
import type { OptionValue } from "../../protocol.ts";
import type { Command } from "../composer/catalogue.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Problem } from "../parts/form.tsx";
import { useSession } from "../session.ts";

interface Idea {
  name: string;
  options?: Record<string, OptionValue>;
  emoji: string;
  title: string;
  hint?: string;
}

function ideasFor(commands: Command[], t: Texts<"playground">): Idea[] {
  const name = "cubirds new";
  const otherGames = commands.filter((command) => command.name.endsWith(" new") && command.name !== name);
  return [
    { name, options: { computers: 1 }, emoji: "🦜", title: t("play-computer"), hint: t("play-computer-hint") },
    { name, emoji: "👋", title: t("play-friends"), hint: t("play-friends-hint") },
    { name: "help", emoji: "📖", title: t("learn") },
    ...otherGames.map((game) => ({ name: game.name, emoji: "🎲", title: game.summary })),
  ];
}

/** How a person would type the idea, if the bot has registered its command and options. */
function lineOf({ name, options = {} }: Idea, commands: Command[]): string | undefined {
  const command = commands.find((candidate) => candidate.name === name);
  const given = command?.options.filter(({ definition }) => definition.name in options) ?? [];
  if (!command || given.length < Object.keys(options).length) return undefined;
  return [`/${command.label}`, ...given.map(({ label, definition }) => `${label}:${options[definition.name]}`)].join(
    " ",
  );
}

function Ideas(): VNode {
  const { world, channel, commands, t, act } = useSession();
  const [problem, setProblem] = useState<string>();
  if (world.commands.length === 0) return <p class="thinking">{t("waiting-for-bot")}</p>;

  async function run({ name, options = {} }: Idea): Promise<void> {
    setProblem((await act({ type: "command", channel: channel.id, name, options })).problem);
  }

  return (
    <div class="ideas">
      {ideasFor(commands, t).map((idea) => {
        const line = lineOf(idea, commands);
        return (
          line && (
            <button key={line} type="button" onClick={() => run(idea)}>
              <span class="glyph" aria-hidden="true">
                {idea.emoji}
              </span>
              <span class="grow">
                <b>{idea.title}</b> {idea.hint && <small>{idea.hint}</small>} <code>{line}</code>
              </span>
            </button>
          )
        );
      })}
      <Problem text={problem} />
    </div>
  );
}

export function Welcome(): VNode {
  const { world, channel, commands, t } = useSession();
  return (
    <section class="welcome">
      <Avatar id={world.bot.id} />
      <h2>{channel.inServer ? t("welcome", { channel: channel.name }) : channel.name}</h2>
      <p class="muted">{t(commands.length === 0 && !channel.hasBot ? "no-commands" : "welcome-body")}</p>
      <Ideas />
    </section>
  );
}
