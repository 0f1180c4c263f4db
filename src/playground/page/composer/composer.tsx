import type { RefObject, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Form, Problem } from "../parts/form.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { useSession } from "../session.ts";
import type { Picks } from "./line.ts";
import { actionFor } from "./submission.ts";
import type { Suggestion } from "./suggestions.ts";
import { useMenu } from "./use-menu.ts";

interface Props {
  line: string;
  setLine(line: string | ((current: string) => string)): void;
  input: RefObject<HTMLInputElement | null>;
}

const keepFocus = (event: Event): void => event.preventDefault();

export function Composer({ line, setLine, input }: Props): VNode {
  const session = useSession();
  const { t, act, draft } = session;
  const listId = useId();
  const [picks, setPicks] = useState<Picks>({});
  // Each of these belongs to the line that it was set on, and lapses when the line changes.
  const [moved, setMoved] = useState<{ line: string; to: number }>();
  const [closed, setClosed] = useState<{ line: string; problem?: string }>();

  const offered = useMenu(line, picks);
  const menu = closed?.line === line ? undefined : offered;
  const suggestions = menu?.suggestions ?? [];
  const active = moved?.line === line ? moved.to : menu?.unfinished ? 0 : -1;
  const activeId = suggestions[active] && `${listId}-${active}`;

  useLayoutEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  function edit(text: string): void {
    setMoved(undefined);
    setClosed(undefined);
    setLine(text);
  }

  function accept(suggestion: Suggestion): void {
    setPicks({ ...picks, ...suggestion.picks });
    setMoved(undefined);
    draft(suggestion.line);
  }

  async function send(): Promise<void> {
    if (line.trim() === "") return;
    const action = actionFor(line, picks, session);
    if ("problem" in action) return setClosed({ line, problem: action.problem });
    setClosed(undefined);
    setLine("");
    const { problem } = await act(action);
    if (!problem) return;
    setLine((current) => current || line);
    setClosed({ line, problem });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Escape") setClosed({ line });
    const count = suggestions.length;
    const to = { ArrowDown: (active + 1) % count, ArrowUp: (Math.max(active, 0) + count - 1) % count }[event.key];
    const picked = { Enter: suggestions[active], Tab: suggestions[Math.max(active, 0)] }[event.key];
    if (picked) accept(picked);
    else if (to !== undefined && count > 0) setMoved({ line, to });
    else return;
    event.preventDefault();
  }

  return (
    <div class="composer">
      {menu && (
        <div class="menu">
          <p>
            <b>{menu.title}</b> {menu.hint}
          </p>
          <div id={listId} role="listbox" aria-label={menu.title}>
            {suggestions.map((suggestion, index) => (
              <button
                key={index}
                id={`${listId}-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                onMouseDown={keepFocus}
                onClick={() => accept(suggestion)}
              >
                <b>{suggestion.label}</b> {suggestion.note && <i>{suggestion.note}</i>}{" "}
                <small>{suggestion.description}</small>
              </button>
            ))}
          </div>
          {suggestions.length === 0 && menu.status && <p role="status">{menu.status}</p>}
        </div>
      )}
      <Problem text={closed?.line === line ? closed.problem : undefined} />
      <Form onSubmit={send}>
        <IconButton
          icon={line ? "close" : "slash"}
          label={line ? t("clear") : t("commands")}
          onClick={() => (line ? edit("") : draft("/"))}
        />
        <input
          ref={input}
          type="text"
          role="combobox"
          aria-label={t("composer")}
          aria-autocomplete="list"
          aria-expanded={suggestions.length > 0}
          aria-controls={menu && listId}
          aria-activedescendant={activeId}
          placeholder={t("placeholder")}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          spellcheck={false}
          value={line}
          onInput={(event) => edit(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="icon-button send" aria-label={t("send")} disabled={line.trim() === ""}>
          <Icon name="send" />
        </button>
      </Form>
    </div>
  );
}
