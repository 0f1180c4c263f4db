import type { Look } from "../../discord/installation.ts";
import { button, type PrivateScreen, rows, text } from "../../discord/screen.ts";
import type { RulesPage, Tabletop } from "../tabletop.ts";

export function rulesScreen(tabletop: Tabletop, look: Look, wanted: number): PrivateScreen {
  const pages = tabletop.rulesPages(look);
  const page = pages[wanted] ?? (pages[0] as RulesPage);
  const others = pages.flatMap((other, index) =>
    other === page ? [] : button(`${tabletop.id}:rules:${index}`, other.title),
  );
  return {
    audience: "private",
    accent: tabletop.accent,
    picture: page.part.picture,
    components: [
      text(`## ${tabletop.emoji} ${tabletop.title(look.language)} · ${page.title}`),
      ...page.part.components,
      ...rows(others, 3),
    ],
  };
}
