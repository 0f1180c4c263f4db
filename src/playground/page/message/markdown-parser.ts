import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";

type Parser = ReturnType<typeof SimpleMarkdown.parserFor>;
export type MarkdownNode = ReturnType<Parser>[number];

const LIST = /^( *)(?:[-*]|(\d{1,9})\.) +\S[^\n]*(?:\n(?:\1(?:[-*]|\d{1,9}\.) +|\1 +)\S[^\n]*)*\n?/;
const MAX_LIST_DEPTH = 11;

// The library has no rule for Discord's lists.
const list: (typeof rulesExtended)[string] = {
  order: SimpleMarkdown.defaultRules.list.order,
  match: (source, { listDepth = 0 }, previous) =>
    listDepth < MAX_LIST_DEPTH && (previous === "" || previous.endsWith("\n")) ? LIST.exec(source) : null,
  parse: ([whole = "", indent = "", start], parse, state) => ({
    start: start === undefined ? undefined : Number(start),
    items: whole
      .trimEnd()
      .split(new RegExp(`(?:^|\\n)${indent}(?:[-*]|\\d+\\.) +`))
      .slice(1)
      .map((item) => parse(item, { ...state, prevCapture: null, listDepth: (state.listDepth ?? 0) + 1 })),
  }),
};

const parser = SimpleMarkdown.parserFor({ ...rulesExtended, list });

export const parseMarkdown = (text: string): MarkdownNode[] => parser(text, { inline: true });
