import { ComponentType as Type } from "discord.js";
import { type FieldValues, Impossible } from "../api.ts";
import type { Field } from "../rules/component-shapes.ts";
import { pickRange } from "../rules/components.ts";
import { type Form, fitsInput } from "../rules/modal.ts";
import type { Resolved } from "./resolved.ts";

type Value = FieldValues[string] | undefined;

/** The `data` of a modal submit, if a client would let the form be sent. */
export function submissionData(form: Form, values: FieldValues, resolved: Resolved): object {
  const unused = new Map(Object.entries(values));
  const fill = (field: Field): object => {
    const { type, id, custom_id } = field;
    const entry = enter(field, unused.get(custom_id), resolved);
    unused.delete(custom_id);
    return { type, id, custom_id, ...entry };
  };
  const components = form.components.map((component) => {
    const { type, id } = component;
    if (component.type === Type.Label) return { type, id, component: fill(component.component) };
    return component.type === Type.ActionRow ? { type, id, components: component.components.map(fill) } : { type, id };
  });
  for (const name of unused.keys()) throw new Impossible(`The form has no field "${name}".`);
  return { custom_id: form.custom_id, components, resolved: resolved.json };
}

function enter(field: Field, given: Value, resolved: Resolved): object {
  if (field.type === Type.Checkbox) {
    const value = given ?? field.default ?? false;
    return typeof value === "boolean" ? { value } : reject(field, "must be true or false");
  }
  if (field.type === Type.TextInput) {
    const value = given ?? field.value ?? "";
    if (typeof value !== "string") return reject(field, "must be text");
    if (!value && field.required !== false) reject(field, "is required");
    return !value || fitsInput(field, value) ? { value } : reject(field, "is too short or too long");
  }
  const values = picked(field, given);
  resolved.addPicked(field.type, values);
  return field.type === Type.RadioGroup ? { value: values[0] ?? null } : { values };
}

function picked(field: Exclude<Field, { type: Type.Checkbox | Type.TextInput }>, given: Value): string[] {
  if (typeof given === "boolean") return reject(field, "takes a list of values");
  const values = given === undefined ? preset(field) : [given].flat();
  if (values.length === 0) return field.required === false ? values : reject(field, "is required");
  if (field.type === Type.FileUpload) reject(field, "takes files, which the stand-in's people cannot upload");
  const { min, max } = pickRange(field);
  if (values.length < min || values.length > max) reject(field, `takes ${min} to ${max} values`);
  const stray = "options" in field && values.find((value) => !field.options.some((option) => option.value === value));
  return typeof stray === "string" ? reject(field, `has no option "${stray}"`) : values;
}

function preset(field: Field): string[] {
  if ("options" in field) return field.options.filter((option) => option.default).map((option) => option.value);
  return ("default_values" in field && field.default_values?.map(({ id }) => id)) || [];
}

function reject(field: Field, problem: string): never {
  throw new Impossible(`The field "${field.custom_id}" ${problem}.`);
}
