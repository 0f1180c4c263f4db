import { button, choices, command, gallery, input, label, option, row, select, text, times, V2 } from "./scene.ts";

// Each case is [rule, the nearest payload that passes, one that breaks the rule].

const x = (count) => "x".repeat(count);
const limit = (name, most, make) => [`${name}: at most ${most}`, make(most), make(most + 1)];
const pair = (name, make, good, bad) => [name, make(good), make(bad)];
const v2 = (...components) => ({ flags: V2, components });
const withButton = (more) => v2(row(button("a", more)));
const withSelect = (more) => v2(row(select(more)));
const withOption = (more) => withSelect({ options: [{ label: "A", value: "a", ...more }] });
const withEmbed = (more) => ({ embeds: [{ title: "T", ...more }] });
const box = (...components) => ({ type: 17, components });
const buttons = (count) => times(count, (n) => button(`b${n}`));
const picture = { media: { url: "https://example.com/a.png" } };
const linked = { style: 5, custom_id: undefined, url: "https://example.com/" };

export const MESSAGES = [
  limit("content", 2000, (n) => ({ content: x(n) })),
  limit("nonce", 25, (n) => ({ content: "Hi", nonce: x(n) })),
  limit("classic rows", 5, (n) => ({ components: buttons(n).map((each) => row(each)) })),
  limit("embeds", 10, (n) => ({ embeds: times(n, () => ({ title: "T" })) })),
  limit("embed title", 256, (n) => withEmbed({ title: x(n) })),
  limit("embed description", 4096, (n) => withEmbed({ description: x(n) })),
  limit("embed fields", 25, (n) => withEmbed({ fields: times(n, () => ({ name: "N", value: "V" })) })),
  limit("embed field name", 256, (n) => withEmbed({ fields: [{ name: x(n), value: "V" }] })),
  limit("embed field value", 1024, (n) => withEmbed({ fields: [{ name: "N", value: x(n) }] })),
  limit("embed footer", 2048, (n) => withEmbed({ footer: { text: x(n) } })),
  limit("embed author", 256, (n) => withEmbed({ author: { name: x(n) } })),
  limit("embed text in all", 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })),
  limit("top-level components", 40, (n) => v2(...times(n, () => text("T")))),
  limit("nested components", 40, (n) => v2(box(row(...buttons(5)), ...times(n - 7, () => text("T"))))),
  limit("one text", 4000, (n) => v2(text(x(n)))),
  limit("text in all", 4000, (n) => v2(text(x(2000)), box(text(x(n - 2000))))),
  limit("buttons in a row", 5, (n) => v2(row(...buttons(n)))),
  limit("custom_id", 100, (n) => withButton({ custom_id: x(n) })),
  limit("button label", 80, (n) => withButton({ label: x(n) })),
  limit("button url", 512, (n) => withButton({ ...linked, url: linked.url.padEnd(n, "x") })),
  limit("select options", 25, (n) => withSelect({ options: choices(n) })),
  limit("placeholder", 150, (n) => withSelect({ placeholder: x(n) })),
  ...["label", "value", "description"].map((key) => limit(`option ${key}`, 100, (n) => withOption({ [key]: x(n) }))),
  limit("max_values of 3 options", 3, (n) => withSelect({ max_values: n })),
  limit("min_values under a max of 2", 2, (n) => withSelect({ min_values: n, max_values: 2 })),
  limit("defaults", 1, (n) => withSelect({ options: choices(n).map((each) => ({ ...each, default: true })) })),
  limit("section texts", 3, (n) => v2({ type: 9, components: times(n, () => text("T")), accessory: button("a") })),
  limit("gallery items", 10, (n) => v2({ type: 12, items: times(n, () => picture) })),
  limit("alt text", 1024, (n) => v2({ type: 12, items: [{ ...picture, description: x(n) }] })),
  pair("empty text", (content) => v2(text(content)), "T", ""),
  pair("blank text", (content) => v2(text(content)), " T", " \n"),
  pair("no options", (n) => withSelect({ options: choices(n) }), 1, 0),
  pair("empty row", (n) => v2(row(...buttons(n))), 1, 0),
  pair("nested container", (child) => v2(box(child)), text("T"), box(text("T"))),
  pair("bare button", v2, row(button("a")), button("a")),
  pair(
    "accessory",
    (accessory) => v2({ type: 9, components: [text("T")], accessory }),
    { type: 11, ...picture },
    undefined,
  ),
  pair("repeated custom_id", (id) => v2(row(button("a")), box(row(button(id)))), "b", "a"),
  pair("repeated id", (id) => v2({ ...text("T"), id: 1 }, { ...text("T"), id }), 2, 1),
  pair("repeated value", (value) => withSelect({ options: [...choices(1), { label: "B", value }] }), "b", "o0"),
  pair("V2 with content", (content) => ({ ...v2(text("T")), content }), "", "Hi"),
  pair("V2 with embeds", (embeds) => ({ ...v2(text("T")), embeds }), [], [{ title: "T" }]),
  pair("V2 without its flag", (flags) => ({ flags, components: [text("T")] }), V2, 0),
  pair("unsettable flag", (flags) => ({ content: "Hi", flags }), 4, 128),
  pair("button beside a select", (other) => v2(row(button("a"), other)), button("b"), select()),
  pair("button without custom_id", withButton, {}, { custom_id: undefined }),
  pair("blank button", (emoji) => withButton({ label: undefined, emoji }), { name: "🦉" }, undefined),
  pair("link with custom_id", withButton, linked, { ...linked, custom_id: "a" }),
  pair("made-up emoji", (name) => withButton({ emoji: { name } }), "◀️", "←"),
  pair("two emojis", (name) => withOption({ emoji: { name } }), "1️⃣", "🦉🦉"),
  pair("unknown custom emoji", (id) => withButton({ emoji: { name: "🦉", id } }), null, "123456789012345678"),
  pair("dangling attachment", v2, { type: 12, items: [picture] }, gallery("missing.png")),
  pair("attachment without a file", (attachments) => ({ content: "Hi", attachments }), [], [{ id: "0" }]),
  pair("misspelt field", (key) => ({ content: "Hi", [key]: [] }), "components", "component"),
  pair("misspelt component field", withButton, { disabled: true }, { disable: true }),
  pair("parse with users", (parse) => ({ content: "Hi", allowed_mentions: { parse, users: ["1"] } }), [], ["users"]),
];

const modal = (...components) => ({ custom_id: "m", title: "T", components });
const withField = (field) => modal(label(field));

export const MODALS = [
  limit("title", 45, (n) => ({ ...withField(input("a")), title: x(n) })),
  limit("custom_id", 100, (n) => ({ ...withField(input("a")), custom_id: x(n) })),
  limit("components", 5, (n) => modal(...times(n, (i) => label(input(`f${i}`))))),
  limit("label", 45, (n) => modal({ ...label(input("a")), label: x(n) })),
  limit("description", 100, (n) => modal({ ...label(input("a")), description: x(n) })),
  limit("value", 4000, (n) => withField(input("a", { value: x(n) }))),
  limit("value under max_length", 5, (n) => withField(input("a", { value: x(n), max_length: 5 }))),
  limit("placeholder", 100, (n) => withField(input("a", { placeholder: x(n) }))),
  limit("radio options", 10, (n) => withField({ type: 21, custom_id: "a", options: choices(n) })),
  limit("checkboxes", 10, (n) => withField({ type: 22, custom_id: "a", options: choices(n) })),
  limit("uploads", 10, (n) => withField({ type: 19, custom_id: "a", max_values: n })),
  pair("one radio option", (n) => withField({ type: 21, custom_id: "a", options: choices(n) }), 2, 1),
  pair("disabled", (disabled) => withField(select({ disabled })), false, true),
  pair("required with no minimum", (required) => withField(select({ min_values: 0, required })), false, true),
  pair("select in a row", modal, label(select()), row(select())),
  pair("two labels", modal, row(input("a", { label: "L" })), label(input("a", { label: "L" }))),
  pair("repeated custom_id", (id) => modal(label(input("a")), label(input(id))), "b", "a"),
];

const one = (more) => [command("a", more)];
const withOptions = (...options) => one({ options });
const named = (count, size = 1) => times(count, (n) => ({ name: x(size), value: String(n).padEnd(size, "x") }));
const bulky = (name, count) => option(3, name, { description: "D", choices: named(count, 100) });

export const COMMANDS = [
  limit("slash commands", 100, (n) => times(n, (i) => command(`c${i}`))),
  limit("user commands", 15, (n) => times(n, (i) => ({ type: 2, name: `Look ${i}` }))),
  limit("name", 32, (n) => one({ name: x(n) })),
  limit("description", 100, (n) => one({ description: x(n) })),
  limit("translated description", 100, (n) => one({ description_localizations: { "pt-BR": x(n) } })),
  limit("options", 25, (n) => withOptions(...times(n, (i) => option(3, `o${i}`)))),
  limit("choices", 25, (n) => withOptions(option(3, "o", { choices: named(n) }))),
  limit("choice", 100, (n) => withOptions(option(3, "o", { choices: named(1, n) }))),
  limit("text in all, by the longest translation", 8000, (n) =>
    one({
      name_localizations: { "es-ES": x(30), "pt-BR": x(20) },
      description: x(n - 7932),
      options: [bulky("a", 25), bulky("b", 14), option(3, "c", { description: x(97) })],
    }),
  ),
  pair("capitals", (name) => one({ name }), "niño", "Niño"),
  pair("spaces", (name) => one({ name_localizations: { "es-ES": name } }), "a-b", "a b"),
  pair("no description", (description) => one({ description }), "D", undefined),
  pair("locale", (locale) => one({ name_localizations: { [locale]: "b" } }), "es-419", "es"),
  pair("repeated command", (name) => [command("a"), command(name)], "b", "a"),
  pair("repeated option", (name) => withOptions(option(3, "a"), option(4, name)), "b", "a"),
  pair(
    "repeated translation",
    (name) => withOptions(option(3, "a"), option(3, "b", { name_localizations: { fr: name } })),
    "c",
    "a",
  ),
  pair("required after optional", (required) => withOptions(option(3, "a"), option(3, "b", { required })), false, true),
  pair(
    "choices with autocomplete",
    (autocomplete) => withOptions(option(3, "a", { choices: named(1), autocomplete })),
    false,
    true,
  ),
  pair("choice of the wrong type", (type) => withOptions(option(type, "a", { choices: named(1) })), 3, 4),
  pair("subcommand beside an option", (type) => withOptions(option(1, "a"), option(type, "b")), 1, 3),
  pair("nesting", (type) => withOptions(option(2, "a", { options: [option(type, "b")] })), 1, 2),
  pair("min above max", (min_value) => withOptions(option(4, "a", { min_value, max_value: 2 })), 2, 3),
  pair("misspelt field", one, { contexts: [0] }, { context: [0] }),
];
