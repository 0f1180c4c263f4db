import { ComponentType as Type } from "discord.js";
import { z } from "zod";
import { invalid, type Path } from "../errors.ts";
import { type Field, modalComponent } from "./component-shapes.ts";
import { checkComponents, flatten, type KnownEmojis, numberComponents, pickRange } from "./components.ts";
import { checkOrder, parse, text } from "./fields.ts";

const form = z.strictObject({
  custom_id: text(1, 100),
  title: text(1, 45),
  components: z.array(modalComponent).min(1).max(5),
});

export type Form = z.infer<typeof form>;

export function parseModal(value: unknown, emojis: KnownEmojis, at: Path): Form {
  const modal = parse(form, value, at);
  const placed = flatten(modal.components, at);
  checkComponents(placed, emojis);
  for (const { component, path } of placed) {
    if (component.type !== Type.Button && "custom_id" in component) checkField(component, path);
  }
  numberComponents(placed);
  return modal;
}

function checkField(field: Field, path: Path): void {
  if ("disabled" in field && field.disabled) {
    invalid([...path, "disabled"], "COMPONENT_DISABLED_IN_MODAL", "A modal cannot hold a disabled component.");
  }
  if ("min_values" in field && field.required !== false && pickRange(field).min === 0) {
    invalid([...path, "min_values"], "COMPONENT_REQUIRED_ZERO_MIN_VALUES", "A required field needs at least 1.");
  }
  if (field.type !== Type.TextInput) return;
  const insideLabel = path.at(-1) === "component";
  if (insideLabel === Boolean(field.label)) {
    invalid([...path, "label"], "TEXT_INPUT_COMPONENT_LABEL", "An input has a label in a row, and none in a Label.");
  }
  checkOrder(field.min_length, field.max_length, [...path, "min_length"]);
  if (field.value && !fitsInput(field, field.value)) {
    invalid([...path, "value"], "BASE_TYPE_BAD_LENGTH", "Must be between min_length and max_length in length.");
  }
}

export function fitsInput(input: Extract<Field, { type: Type.TextInput }>, value: string): boolean {
  return value.length >= (input.min_length ?? 0) && value.length <= (input.max_length ?? 4000);
}
