import { type APISectionComponent, ComponentType } from "discord.js";
import type { Command, Request } from "../src/chat/request.ts";
import { TABLE_TEXTS } from "../src/chat/screens/table-display.ts";
import { commonWords, definitionOf } from "../src/discord/definitions.ts";
import { button, type PrivateScreen, separator, small, text } from "../src/discord/screen.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const TEXTS = catalogue("help");

const RECORD_COMMANDS = ["stats", "ranking", "achievements", "profile", "settings"];

function helpScreen({ services, language, display, isAdmin, interaction }: Request): PrivateScreen {
  const { app, games } = services;
  const texts = TEXTS.in(language);
  const [flagship] = games;
  const lesson = flagship?.screens.teaser?.(display);
  return {
    audience: "private",
    accent: flagship?.accent,
    picture: lesson?.picture,
    components: [
      text("## Roost", texts("intro")),
      text(
        texts("steps", { create: app.mention(`${flagship?.id} new`, language) }),
        small(texts("tips", { table: app.mention(`${flagship?.id} table`, language) })),
      ),
      text(
        texts("records"),
        [...RECORD_COMMANDS, ...(isAdmin && interaction.guild ? ["admin players"] : [])]
          .map((path) => app.mention(path, language))
          .join(" "),
      ),
      separator(),
      ...games.flatMap((game) => {
        const { id, emoji, title, pitch } = game;
        const taught = game === flagship ? lesson?.components : undefined;
        const section: APISectionComponent = {
          type: ComponentType.Section,
          components: [
            text(
              `**${emoji} ${title(language)}** · ${app.mention(`${id} new`, language)}`,
              !taught && small(pitch(language)),
            ),
          ],
          accessory: button(`${id}:rules`, TABLE_TEXTS.in(language)("button-rules")),
        };
        return [section, ...(taught ?? [])];
      }),
    ],
  };
}

export const help: Command = {
  definition: definitionOf(commonWords("help")),
  run: (request) => request.reply.open(helpScreen(request)),
};
