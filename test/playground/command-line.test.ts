import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogue } from "../../src/playground/page/composer/catalogue.ts";
import { parseLine } from "../../src/playground/page/composer/line.ts";
import { actionFor } from "../../src/playground/page/composer/submission.ts";
import { argumentMenu, commandMenu } from "../../src/playground/page/composer/suggestions.ts";
import { textsFor, truths } from "../../src/playground/texts.ts";

const en = textsFor("en-US");

const named = (name, spanish, more) => ({
  name,
  name_localizations: { "es-ES": spanish },
  description: `About ${name}`,
  ...more,
});

const levels = [named("Easy", "Fácil", { value: "easy" }), named("Very hard", "Muy difícil", { value: "hard" })];
const newOptions = [
  named("computers", "máquinas", { type: 4, min_value: 0, max_value: 4 }),
  named("level", "nivel", { type: 3, choices: levels }),
  named("hints", "pistas", { type: 5 }),
  named("rival", "rival", { type: 6 }),
  named("title", "título", { type: 3, max_length: 20 }),
];
const world = {
  people: [{ id: "7", name: "Mainá" }],
  channels: [],
  truths: truths(),
  commands: [
    named("help", "ayuda"),
    named("birds", "aves", {
      options: [
        named("new", "nueva", { type: 1, options: newOptions }),
        named("play", "jugar", { type: 1, options: [named("bird", "ave", { type: 3, required: true })] }),
      ],
    }),
  ],
};
const commands = catalogue(world, "en-US");
const send = (line) => actionFor(line, {}, { me: { admin: false }, channel: { id: "1" }, world, commands, t: en });

function menuFor(line) {
  const parsed = parseLine(line, commands);
  return parsed ? argumentMenu(line, parsed, en) : commandMenu(line, commands, en);
}

test.each([
  ["/birds new", {}],
  ["/birds new computers:1 level:easy", { computers: 1, level: "easy" }],
  ["  /BIRDS   New  Level: very  HARD   computers : 0 ", { level: "hard", computers: 0 }],
  ["/aves nueva maquinas:2 nivel:facil pistas:sí", { computers: 2, level: "easy", hints: true }],
  ["/birds new rival:@maina hints:false", { rival: "7", hints: false }],
  ["/birds new title:At 9:30 sharp: go level:hard", { title: "At 9:30 sharp: go", level: "hard" }],
])("%s is understood, and Enter sends it", (line, options) => {
  expect(send(line)).toEqual({ type: "command", channel: "1", name: "birds new", options });
  const { unfinished, suggestions } = menuFor(line);
  expect(unfinished && suggestions.length > 0).toBe(false);
});

test.each([
  ["/birds fly", "There is no command /birds fly."],
  ["/help me", "/help takes no options."],
  ["/birds new 2", "“2” is not an option. Write name:value with: computers, level"],
  ["/birds new computers:1 levle:easy", "“levle” is not an option."],
  ["/birds new computers:1 computers:2", "“computers” is given twice."],
  ["/birds new computers:1.5", "must be a whole number"],
  ["/birds new computers:0x2", "must be a whole number"],
  ["/birds new computers:-1", "must be at least 0"],
  ["/birds new level:medium", "must be one of: Easy, Very hard."],
  ["/birds new level:", "“level” needs a value."],
  [`/birds new title:${"x".repeat(21)}`, "Use 1 to 20 characters."],
  ["/birds play", "“bird” needs a value."],
  ["x".repeat(2001), "Use 1 to 2000 characters."],
])("wrong line %# is explained", (line, problem) => {
  expect(send(line).problem).toContain(problem);
});

test.each([
  ["/pl", ["/birds play bird:"]],
  ["/ayu", ["/help "]],
  ["/birds", ["/birds new ", "/birds play bird:"]],
  ["/birds new level:easy h", ["/birds new level:easy hints:"]],
  ["/birds new level:very h", ["/birds new level:Very hard "]],
  ["/birds new rival:", ["/birds new rival:@Mainá "]],
])("%s is completed", (line, lines) => {
  expect(menuFor(line).suggestions.map((suggestion) => suggestion.line)).toEqual(lines);
});

test("@name in chat mentions that person", () => {
  expect(send("hi @maina, and @nobody").text).toBe("hi <@7>, and @nobody");
});

test("whatever is typed, the options that are sent are within their limits", () => {
  const piece = fc.oneof(fc.constantFrom(" computers:", " level:", " title:", "3", "9", "easy", " ", ":"), fc.string());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const line = `/birds new${pieces.join("")}`;
      for (const suggestion of menuFor(line).suggestions) expect(parseLine(suggestion.line, commands)).toBeDefined();
      const { computers = 0, level = "easy", title = "" } = send(line).options ?? {};
      expect([0, 1, 2, 3, 4]).toContain(computers);
      expect(["easy", "hard"]).toContain(level);
      expect(title.length).toBeLessThanOrEqual(20);
    }),
    { seed: 1, numRuns: 500 },
  );
});
