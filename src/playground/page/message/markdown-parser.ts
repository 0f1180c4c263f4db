import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";

type Parser = ReturnType<typeof SimpleMarkdown.parserFor>;
type Rule = (typeof rulesExtended)[string];
export type MarkdownNode = ReturnType<Parser>[number];

const LIST = /^( *)(?:[-*]|(\d{1,9})\.) +\S[^\n]*(?:\n(?:\1(?:[-*]|\d{1,9}\.) +|\1 +)\S[^\n]*)*\n?/;
const MAX_LIST_DEPTH = 11;

const startsLine = (previous: string): boolean => previous === "" || previous.endsWith("\n");

// The library has no rule for Discord's lists.
const list: Rule = {
  order: SimpleMarkdown.defaultRules.list.order,
  match: (source, { listDepth = 0 }, previous) =>
    listDepth < MAX_LIST_DEPTH && startsLine(previous) ? LIST.exec(source) : null,
  parse: ([whole = "", indent = "", start], parse, state) => ({
    start: start === undefined ? undefined : Number(start),
    items: whole
      .trimEnd()
      .split(new RegExp(`(?:^|\\n)${indent}(?:[-*]|\\d+\\.) +`))
      .slice(1)
      .map((item) => parse(item, { ...state, prevCapture: null, listDepth: (state.listDepth ?? 0) + 1 })),
  }),
};

// The library's own check misses the line that follows a quote or a list.
const onAnyLine = (rule: Rule): Rule => ({
  ...rule,
  match: (source, state, previous) =>
    startsLine(previous) ? rule.match(source, { ...state, prevCapture: null }, previous) : null,
});

const parser = SimpleMarkdown.parserFor({
  ...rulesExtended,
  list,
  heading: onAnyLine(rulesExtended.heading as Rule),
  subtext: onAnyLine(rulesExtended.subtext as Rule),
});

/** A code block ends its own line, so the line break after it is dropped. */
export const parseMarkdown = (text: string): MarkdownNode[] =>
  parser(text, { inline: true }).filter(
    (node, index, nodes) => node.type !== "br" || nodes[index - 1]?.type !== "codeBlock",
  );
