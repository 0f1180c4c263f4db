import { type APISectionComponent, ComponentType } from "discord.js";
import { type Command, commonWords, definitionOf } from "../src/discord/command.ts";
import { button, type PrivateScreen, separator, small, text } from "../src/discord/screen.ts";
import type { Visit } from "../src/discord/visit.ts";
import { TABLE_TEXTS } from "../src/tables/texts/index.ts";
import { indexed } from "../src/texts/unconverted.ts";

const en = {
  intro: "Tabletop games for this channel. Everyone sees the table; only you see your cards.",
  steps: (create: string): string[] => [
    `1. ${create} opens a lobby. Friends press **Join**, or you add a computer. Then press **Start**.`,
    "2. Play by tapping the buttons in your own panel. You get a ping if your turn comes while you are away.",
  ],
  tips: (table: string): string =>
    `${table} brings the table back down. **More**, in your panel, has a text-only display, and lets you leave or end a game.`,
  records: "**Your records**",
};

const TEXTS = indexed<typeof en>({
  en,
  es: {
    intro: "Juegos de mesa para este canal. Todos ven la mesa; solo tú ves tus cartas.",
    steps: (create) => [
      `1. ${create} abre una sala. Tus amigos pulsan **Unirse**, o añades una máquina. Luego pulsa **Empezar**.`,
      "2. Juega con los botones de tu propio panel. Recibes un aviso si te toca mientras no estás.",
    ],
    tips: (table) =>
      `${table} vuelve a traer la mesa. En **Más**, en tu panel, puedes ver solo texto, dejar la partida o terminarla.`,
    records: "**Tus registros**",
  },
  pt: {
    intro: "Jogos de mesa para este canal. Todos veem a mesa; só você vê as suas cartas.",
    steps: (create) => [
      `1. ${create} abre uma sala. Seus amigos tocam em **Entrar**, ou você adiciona um computador. Depois toque em **Começar**.`,
      "2. Jogue pelos botões do seu próprio painel. Você recebe um aviso se a sua vez chegar enquanto estiver fora.",
    ],
    tips: (table) =>
      `${table} traz a mesa de volta. Em **Mais**, no seu painel, dá para ver só texto, sair da partida ou encerrá-la.`,
    records: "**Seus registros**",
  },
});

const RECORD_COMMANDS = ["stats", "ranking", "achievements", "profile", "settings"];

function helpScreen({ roost, language, look, isAdmin }: Visit): PrivateScreen {
  const { app, tabletops } = roost;
  const texts = TEXTS[language];
  const [flagship] = tabletops.all;
  const lesson = flagship?.teaser?.(look);
  return {
    audience: "private",
    accent: flagship?.accent,
    picture: lesson?.picture,
    components: [
      text("## Roost", texts.intro),
      text(...texts.steps(app.mention(`${flagship?.id} new`)), small(texts.tips(app.mention(`${flagship?.id} table`)))),
      text(
        texts.records,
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
          accessory: button(`${id}:rules`, TABLE_TEXTS[language].buttons.rules),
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
