import type { Command, CommandVisit, FormVisit, PressVisit } from "../../discord/command.ts";
import { commonWords, suggestedOption } from "../../discord/command.ts";
import type { PrivateScreen } from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import type { Visit } from "../../discord/visit.ts";
import { fold, listOf } from "../../texts/catalogue.ts";
import { OVERALL } from "../model/career.ts";
import { Desk } from "../screens/desk.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";

/** Gets the rest of the control's id, and then what was chosen if it is a menu. All of it is untrusted. */
export type Handler<V extends Visit = Visit> = (visit: V, ...details: string[]) => Promise<unknown>;

/** Draws a screen in place of the private one that was clicked, or else as a new message. */
export const showing =
  (draw: (desk: Desk, ...details: string[]) => PrivateScreen | Promise<PrivateScreen>): Handler =>
  async (visit, ...details) =>
    visit.reply.show(await Desk.read(visit, (desk) => draw(desk, ...details)));

export const adminOnly =
  <V extends Visit, Rest extends unknown[]>(handle: (visit: V, ...rest: Rest) => Promise<unknown>) =>
  (visit: V, ...rest: Rest): Promise<unknown> =>
    visit.isAdmin ? handle(visit, ...rest) : visit.reply.tell(PLAYER_TEXTS.in(visit.language)("admin-only"));

/** Takes a control or a form to the handler that the first part of its id names. */
export const routes =
  <V extends PressVisit | FormVisit>(handlers: Record<string, Handler<V>>) =>
  (visit: V, [action = "", ...details]: string[]): Promise<unknown> => {
    const { interaction } = visit;
    const chosen = interaction.isAnySelectMenu() ? interaction.values : [];
    const handle = Object.hasOwn(handlers, action) ? handlers[action] : undefined;
    return handle ? handle(visit, ...details, ...chosen) : visit.tellOutdated();
  };

export const gameOption = suggestedOption(commonWords("game"), false);

function gamesLike({ roost, language }: Visit, typed: string): { name: string; value: string }[] {
  const all = [{ id: OVERALL, title: (): string => PLAYER_TEXTS.in(language)("all-games") }, ...roost.tabletops.all];
  const wanted = fold(typed);
  const matching = (matches: (name: string) => boolean): typeof all =>
    all.filter(({ id, title }) => [id, ...Object.values(title)].map(fold).some(matches));
  const exact = matching((name) => name === wanted);
  const found = exact.length > 0 ? exact : matching((name) => name.includes(wanted));
  return found.map(({ id, title }) => ({ name: title(language), value: id }));
}

export const suggestGame: Command["suggest"] = async (visit) =>
  gamesLike(visit, visit.interaction.options.getFocused());

/** Runs `use` with the game that the command names, however it was typed. */
export function withChosenGame(visit: CommandVisit, use: (game: string) => Promise<unknown>): Promise<unknown> {
  const { language } = visit;
  const typed = visit.interaction.options.getString("game") ?? OVERALL;
  const [meant, another] = gamesLike(visit, typed);
  if (meant && !another) return use(meant.value);
  const titles = visit.roost.tabletops.all.map(({ title }) => title(language));
  return visit.reply.tell(
    PLAYER_TEXTS.in(language)("unknown-game", { typed: inertText(typed), games: listOf(language, titles) }),
  );
}
