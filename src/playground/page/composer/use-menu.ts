import { useEffect, useState } from "preact/hooks";
import type { Texts } from "../../../texts/catalogue.ts";
import type { Action } from "../../protocol.ts";
import { type Result, useSession } from "../session.ts";
import { labelOf } from "./catalogue.ts";
import { type Field, isCommandLine, type ParsedLine, type Picks, parseLine, readValue } from "./line.ts";
import { argumentMenu, commandMenu, type Menu, valueSuggestion } from "./suggestions.ts";

const TYPING_PAUSE_MS = 80;

function autocompleteFor(
  channel: string,
  parsed: ParsedLine,
  focused: Field,
  picks: Picks,
  t: Texts<"playground">,
): Action {
  const filled = parsed.fields.flatMap((field) => {
    const read = field === focused ? { value: field.text.trim() } : readValue(field, picks, t);
    return "value" in read ? [[field.option.definition.name, read.value] as const] : [];
  });
  const options = Object.fromEntries(filled);
  return { type: "autocomplete", channel, name: parsed.command.name, options, focused: focused.option.definition.name };
}

/** The suggestions for a line, with the bot's own where it offers autocomplete. `status` explains an empty list. */
export function useMenu(line: string, picks: Picks): (Menu & { status?: string }) | undefined {
  const { me, channel, commands, t, act } = useSession();
  const [answer, setAnswer] = useState<{ question: string; result: Result }>();
  const allowed = commands.filter(({ adminsOnly }) => me.admin || !adminsOnly);
  const parsed = isCommandLine(line) ? parseLine(line, allowed) : undefined;
  const menu = parsed && argumentMenu(line, parsed, t);
  const field = menu?.asks;
  const action = parsed && field && autocompleteFor(channel.id, parsed, field, picks, t);
  const question = action && JSON.stringify([me.id, action]);

  useEffect(() => {
    if (!question) return;
    let current = true;
    const timer = setTimeout(async () => {
      const result = await act(action);
      if (current) setAnswer({ question, result });
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
      setAnswer(undefined);
    };
  }, [question]);

  if (!isCommandLine(line)) return undefined;
  if (!menu) return { ...commandMenu(line, allowed, t), status: t("no-matches") };
  if (!field) return menu;
  if (!answer || answer.question !== question) return { ...menu, status: t("loading") };
  const { choices = [], problem } = answer.result;
  const suggestions = choices.map((choice) =>
    valueSuggestion(line, parsed, field, { label: labelOf(choice, me.locale), value: choice.value }),
  );
  return { ...menu, suggestions, status: problem ? t("suggestions-failed") : t("no-matches") };
}
