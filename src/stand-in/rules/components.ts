import { ButtonStyle, ComponentType as Type } from "discord.js";
import { invalid, type Path } from "../errors.ts";
import type { Button, Component, ComponentEmoji, Field } from "./component-shapes.ts";
import { checkOrder, checkUnique } from "./fields.ts";

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag, though Node 20 does.
const UNICODE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
// That pattern is slow, and a bot uses the same few emojis over and over.
const validEmojis = new Set<string>();

export interface Placed {
  component: Component;
  path: Path;
}

/** The application's emojis, by id. */
export type KnownEmojis = ReadonlyMap<string, unknown>;

/** Every component, nested ones included, parents first. */
export function flatten(components: readonly Component[], at: Path = []): Placed[] {
  const found: Placed[] = [];
  const visit = (component: Component, path: Path): void => {
    found.push({ component, path });
    if ("components" in component) visitAll(component.components, path);
    if ("accessory" in component) visit(component.accessory, [...path, "accessory"]);
    if ("component" in component) visit(component.component, [...path, "component"]);
  };
  const visitAll = (list: readonly Component[], path: Path): void => {
    for (const [index, component] of list.entries()) visit(component, [...path, "components", index]);
  };
  visitAll(components, at);
  return found;
}

/** The rules across fields that messages and modals share. */
export function checkComponents(placed: readonly Placed[], emojis: KnownEmojis): void {
  const seen = new Set<string | number>();
  const claim = (key: string | number | null | undefined, path: Path, code: string): void => {
    if (!key) return;
    if (seen.has(key)) invalid(path, code, `${JSON.stringify(key)} is used by two components.`);
    seen.add(key);
  };
  for (const { component, path } of placed) {
    claim(component.id, [...path, "id"], "COMPONENT_ID_DUPLICATED");
    if ("custom_id" in component) claim(component.custom_id, [...path, "custom_id"], "COMPONENT_CUSTOM_ID_DUPLICATED");
    if (component.type === Type.Button) checkButton(component, path, emojis);
    else if ("custom_id" in component) checkChoices(component, path, emojis);
    else if (component.type === Type.ActionRow && component.components.length > 1) {
      if (component.components.every((child) => child.type === Type.Button)) continue;
      invalid(path, "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "A row holds up to 5 buttons, or one select.");
    }
  }
}

/** Gives an id to each component that has none, as Discord does. */
export function numberComponents(placed: readonly Placed[]): void {
  const taken = new Set(placed.map(({ component }) => component.id));
  let next = 1;
  for (const { component } of placed) {
    while (taken.has(next)) next++;
    component.id ||= next++;
  }
}

/** How many values a person may pick in a select or a group. */
export function pickRange(field: Field): { min: number; max: number } {
  const { min_values, max_values } = field as { min_values?: number | null; max_values?: number | null };
  return { min: min_values ?? 1, max: max_values ?? (field.type === Type.CheckboxGroup ? field.options.length : 1) };
}

function checkButton(button: Button, path: Path, emojis: KnownEmojis): void {
  const [needed, barred] =
    button.style === ButtonStyle.Link ? (["url", "custom_id"] as const) : (["custom_id", "url"] as const);
  if (!button[needed]) invalid([...path, needed], "BASE_TYPE_REQUIRED", `A button of this style needs a ${needed}.`);
  if (button[barred]) {
    invalid([...path, barred], "BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "Give a custom_id or a url.");
  }
  if (!button.label?.trim() && !button.emoji) {
    invalid([...path, "label"], "BASE_TYPE_REQUIRED", "A button needs a label or an emoji.");
  }
  checkEmoji(button.emoji, path, emojis);
}

function checkChoices(field: Field, path: Path, emojis: KnownEmojis): void {
  const { min, max } = pickRange(field);
  checkOrder(min, max, [...path, "min_values"]);
  if (!("options" in field)) return;
  const at = [...path, "options"];
  const values = field.options.map((option) => option.value);
  checkUnique(values, at, "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED");
  if (max > values.length) invalid(at, "BASE_TYPE_MIN_LENGTH", `max_values is ${max}, so it needs as many options.`);
  if (field.options.filter((option) => option.default).length > max) {
    invalid(at, "SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES", `At most ${max} may be chosen by default.`);
  }
  if (field.type !== Type.StringSelect) return;
  for (const [index, option] of field.options.entries()) checkEmoji(option.emoji, [...at, index], emojis);
}

function checkEmoji(emoji: ComponentEmoji, path: Path, emojis: KnownEmojis): void {
  if (!emoji) return;
  const exists = emoji.id ? emojis.has(emoji.id) : isUnicodeEmoji(emoji.name ?? "");
  if (!exists) invalid([...path, "emoji", emoji.id ? "id" : "name"], "COMPONENT_INVALID_EMOJI", "Invalid emoji");
}

function isUnicodeEmoji(name: string): boolean {
  if (validEmojis.has(name)) return true;
  const valid = UNICODE_EMOJI.test(name) || UNICODE_EMOJI.test(`${name}\ufe0f`);
  if (valid) validEmojis.add(name);
  return valid;
}
