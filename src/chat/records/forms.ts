import { type APILabelComponent, ButtonStyle, ComponentType, TextInputStyle } from "discord.js";
import { clip, inertText, row, small, text } from "../../discord/screen.ts";
import { isBlank, tidy } from "../../records/names.ts";
import { digest } from "../../records/profiles.ts";
import { type Language, numberIn } from "../../texts/catalogue.ts";
import type { FormRequest, Request } from "../request.ts";
import type { RecordsDisplay } from "./records-display.ts";

const LENGTHS = { title: 45, label: 45, placeholder: 100, typed: 200, hash: 8 };
/** The component ids of what was typed, on a refusal. Discord's own numbering stays far below. */
const FIRST_FIELD = 100;
/** Starts the last part of an open form's id: a hash of what was stored for each field when it was opened. */
const HASHES = "=";

export interface Form {
  /** Both of the control that opens it and of the form itself. */
  id: string;
  /** Of the control that leads back to where it was opened. */
  backId: string;
  title: string;
  /** Each `value` is what is stored now. */
  fields: { id: string; label: string; hint: string; value: string; placeholder?: string }[];
}

const hashOf = (value: string): string => digest(value).slice(0, LENGTHS.hash);

/** A refusal shows what was typed, so the form is filled again from that message and nothing has to be stored. */
function typedBefore({ interaction }: Request, index: number): string | undefined {
  const [container] = interaction.isMessageComponent() ? interaction.message.components : [];
  const shown = container?.type === ComponentType.Container ? container.components : [];
  const field = shown.find(({ id }) => id === FIRST_FIELD + index);
  if (field?.type !== ComponentType.TextDisplay) return undefined;
  const [, line = ""] = field.content.split("\n");
  return line.startsWith(small("")) ? "" : line.replace(/\\(.)|(?<=[@<:.])\u200b/g, "$1");
}

export function openForm(request: Request, { id, title, fields }: Form): Promise<void> {
  const components = fields.map(
    (field, index): APILabelComponent => ({
      type: ComponentType.Label,
      label: clip(field.label, LENGTHS.label),
      description: field.hint,
      component: {
        type: ComponentType.TextInput,
        custom_id: field.id,
        style: TextInputStyle.Short,
        required: false,
        max_length: LENGTHS.typed,
        value: (typedBefore(request, index) ?? field.value) || undefined,
        placeholder: field.placeholder && clip(field.placeholder, LENGTHS.placeholder),
      },
    }),
  );
  const hashes = fields.map(({ value }) => hashOf(value)).join(".");
  return request.reply.form({ custom_id: `${id}:${HASHES}${hashes}`, title: clip(title, LENGTHS.title), components });
}

/** By field, what was typed over its value. A field that was left alone must not undo a change made since the form opened. */
export function changesIn({ interaction, parts }: FormRequest, { fields }: Form): Record<string, string | undefined> {
  const hashes = parts
    .find((part) => part.startsWith(HASHES))
    ?.slice(HASHES.length)
    .split(".");
  const submitted = fields.map(({ id }): [string, string] => [id, interaction.fields.getTextInputValue(id)]);
  return Object.fromEntries(submitted.filter(([, value], index) => hashOf(value) !== hashes?.[index]));
}

/** Discord lets no form answer a form, so a button opens it again. */
export function refuseForm(
  display: RecordsDisplay<FormRequest>,
  form: Form,
  problems: Record<string, string | undefined>,
): Promise<unknown> {
  const { texts } = display;
  const changes = changesIn(display.request, form);
  const fields = form.fields.map(({ id, label, value: stored }, index) => {
    const value = changes[id] ?? stored;
    const shown = isBlank(value) ? small(texts("form-empty")) : inertText(value, LENGTHS.typed);
    return {
      ...text(`**${label}**`, shown, problems[id] && `❌ ${problems[id]}`),
      id: id in changes ? FIRST_FIELD + index : undefined,
    };
  });
  const again = display.button(form.id, "try-again", { style: ButtonStyle.Primary, emoji: "✏️" });
  return display.show([text(texts("form-refused")), ...fields, row(again, display.button(form.backId, "cancel"))]);
}

/** Null unless it is a whole number in range: bare digits, or grouped as this language groups them. */
export function wholeNumber(typed: string, language: Language, least: number, most: number): number | null {
  const written = tidy(typed.normalize("NFKC"));
  const value = Number(written.replace(/[ .,]/g, ""));
  const grouped = /^\d{1,3}( \d{3})+$/.test(written) || written === numberIn(language, value);
  return (/^\+?\d+$/.test(written) || grouped) && value >= least && value <= most ? value : null;
}
