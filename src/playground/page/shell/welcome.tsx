import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OptionValue } from "../../protocol.ts";
import type { Command } from "../composer/catalogue.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Problem } from "../parts/form.tsx";
import { useSession } from "../session.ts";
import type { Texts } from "../texts/en.ts";

interface Idea {
  name: string;
  options?: Record<string, OptionValue>;
  emoji: string;
  title: string;
  hint?: string;
}

function ideasFor(commands: Command[], texts: Texts): Idea[] {
  const name = "cubirds new";
  const otherGames = commands.filter((command) => command.name.endsWith(" new") && command.name !== name);
  return [
    { name, options: { computers: 1 }, emoji: "🦜", title: texts.playComputer, hint: texts.playComputerHint },
    { name, emoji: "👋", title: texts.playFriends, hint: texts.playFriendsHint },
    { name: "help", emoji: "📖", title: texts.learn },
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
  const { channel, commands, texts, act } = useSession();
  const [problem, setProblem] = useState<string>();
  if (commands.length === 0) return <p class="thinking">{texts.waitingForBot}</p>;

  async function run({ name, options = {} }: Idea): Promise<void> {
    setProblem((await act({ type: "command", channel: channel.id, name, options })).problem);
  }

  return (
    <div class="ideas">
      {ideasFor(commands, texts).map((idea) => {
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
  const { world, channel, texts } = useSession();
  return (
    <section class="welcome">
      <Avatar id={world.bot.id} />
      <h2>{texts.welcome(channel.name)}</h2>
      <p class="muted">{texts.welcomeBody}</p>
      <Ideas />
    </section>
  );
}
