import { expect, test } from "vitest";
import { parseMarkdown } from "../../src/playground/page/message/markdown-parser.ts";

const kinds = (text) => [...new Set(parseMarkdown(text).map((node) => node.type))].join(" ");

const BLOCKS = { heading: "## a", subtext: "-# a", list: "- a", blockQuote: "> a", codeBlock: "```a```" };

test.each(Object.keys(BLOCKS))("any block can follow a %s, with no gap", (first) => {
  for (const second of Object.keys(BLOCKS).filter((kind) => kind !== first)) {
    expect(kinds(`${BLOCKS[first]}\n${BLOCKS[second]}`)).toBe(`${first} ${second}`);
  }
});

test.each(["a - b", "a # b", "a -# b", "\\- a", "\\# a", "1\\. a", "-1 point"])("%s is plain text", (text) => {
  expect(kinds(text)).toBe("text");
});
