import { commonWords, suggestedOption } from "../../discord/definitions.ts";
import { type Choice, inertText } from "../../discord/screen.ts";
import { OVERALL } from "../../records/career.ts";
import { fold, LANGUAGES, listOf, type Text } from "../../texts/catalogue.ts";
import type { FormRequest, PressRequest, Request, SuggestRequest } from "../request.ts";
import { RECORD_TEXTS } from "../screens/news.ts";
import { RecordsDisplay } from "./records-display.ts";

/** Gets the rest of the control's id, and then what was chosen if it is a menu. All of it is untrusted. */
export type Handler<R extends Request = Request> = (
  display: RecordsDisplay<R>,
  ...details: string[]
) => Promise<unknown>;

/** Takes a control or a form to the handler that the first part of its id names. */
export const routes =
  <R extends PressRequest | FormRequest>(handlers: Record<string, Handler<R>>) =>
  (request: R, [action = "", ...details]: string[]): Promise<unknown> => {
    const { interaction } = request;
    const chosen = interaction.isAnySelectMenu() ? interaction.values : [];
    const handle = Object.hasOwn(handlers, action) ? handlers[action] : undefined;
    return handle ? handle(new RecordsDisplay(request), ...details, ...chosen) : request.tellOutdated();
  };

export const adminOnly =
  <R extends Request, Rest extends unknown[]>(handle: (request: R, ...rest: Rest) => Promise<unknown>) =>
  (request: R, ...rest: Rest): Promise<unknown> =>
    request.isAdmin ? handle(request, ...rest) : request.reply.tell(RECORD_TEXTS.in(request.language)("admin-only"));

export const gameOption = suggestedOption(commonWords("game"), false);

function gamesLike({ services, language }: Request, typed = ""): Choice[] {
  const all: { id: string; title: Text }[] = [
    { id: OVERALL, title: RECORD_TEXTS.text("all-games") },
    ...services.games,
  ];
  const wanted = fold(typed);
  const matching = (matches: (name: string) => boolean): typeof all =>
    all.filter(({ id, title }) => [id, ...LANGUAGES.map(title)].map(fold).some(matches));
  const exact = matching((name) => name === wanted);
  const found = exact.length > 0 ? exact : matching((name) => name.includes(wanted));
  return found.map(({ id, title }) => ({ name: title(language), value: id }));
}

export const suggestGame = async (request: SuggestRequest): Promise<Choice[]> => gamesLike(request, request.typed.game);

/** Gives `handle` the game that the command names, however it was typed. */
export function withChosenGame(request: Request, handle: Handler, ...details: string[]): Promise<unknown> {
  const display = new RecordsDisplay(request);
  const { language, texts, games } = display;
  const typed = request.typed.game ?? OVERALL;
  const [meant, another] = gamesLike(request, typed);
  if (meant && !another) return handle(display, meant.value, ...details);
  const titles = games.map(({ title }) => title(language));
  return request.reply.tell(texts("unknown-game", { typed: inertText(typed), games: listOf(language, titles) }));
}
