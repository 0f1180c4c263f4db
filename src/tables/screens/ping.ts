import { ButtonStyle, userMention } from "discord.js";
import { type PublicScreen, row, text } from "../../discord/screen.ts";
import { listOf } from "../../texts/catalogue.ts";
import type { Stage } from "./stage.ts";

/** Calls people to their turn; with a deadline, it is the reminder. */
export function pingScreen(stage: Stage, users: string[], deadline: number | null): PublicScreen {
  const { texts, title } = stage;
  const who = listOf(stage.look.language, users.map(userMention));
  const call = stage.tabletop.turnless ? "ping-started" : "ping-turn";
  return {
    audience: "public",
    accent: stage.tabletop.accent,
    notify: users,
    components: [
      text(
        deadline === null
          ? texts(call, { who, game: title })
          : texts("ping-reminder", { who, game: title, when: stage.when(deadline) }),
      ),
      row(stage.button("panel", "play", { style: ButtonStyle.Primary, emoji: "▶️" }, "ping")),
    ],
  };
}
