import { type APISectionComponent, ComponentType } from "discord.js";
import { type Command, commonWords, definitionOf } from "../src/discord/command.ts";
import { button, type PrivateScreen, separator, small, text } from "../src/discord/screen.ts";
import type { Visit } from "../src/discord/visit.ts";
import { TABLE_TEXTS } from "../src/tables/texts/index.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const TEXTS = catalogue("help");

const RECORD_COMMANDS = ["stats", "ranking", "achievements", "profile", "settings"];

function helpScreen({ roost, language, look, isAdmin }: Visit): PrivateScreen {
  const { app, tabletops } = roost;
  const texts = TEXTS.in(language);
  const [flagship] = tabletops.all;
  const lesson = flagship?.teaser?.(look);
  return {
    audience: "private",
    accent: flagship?.accent,
    picture: lesson?.picture,
    components: [
      text("## Roost", texts("intro")),
      text(
        texts("steps", { create: app.mention(`${flagship?.id} new`) }),
        small(texts("tips", { table: app.mention(`${flagship?.id} table`) })),
      ),
      text(
        texts("records"),
        [...RECORD_COMMANDS, ...(isAdmin ? ["admin players"] : [])].map((path) => app.mention(path)).join(" "),
      ),
      separator(),
      ...tabletops.all.flatMap((tabletop) => {
        const { id, emoji, title, pitch } = tabletop;
        const taught = tabletop === flagship ? lesson?.components : undefined;
        const section: APISectionComponent = {
          type: ComponentType.Section,
          components: [
            text(`**${emoji} ${title(language)}** · ${app.mention(`${id} new`)}`, !taught && small(pitch(language))),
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
  run: (visit) => visit.reply.open(helpScreen(visit)),
};
