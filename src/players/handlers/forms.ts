import { type APILabelComponent, ButtonStyle, ComponentType, TextInputStyle } from "discord.js";
import type { FormVisit } from "../../discord/command.ts";
import { button, clip, row, small, text } from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import type { Visit } from "../../discord/visit.ts";
import { type Language, numberIn } from "../../texts/catalogue.ts";
import { isBlank, tidy } from "../model/names.ts";
import { ACCENT } from "../screens/desk.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";

const LENGTHS = { title: 45, label: 45, placeholder: 100, typed: 200 };
/** The component ids of the fields on a refusal. Discord's own numbering stays far below. */
const FIRST_FIELD = 100;

export interface Field {
  id: string;
  label: string;
  hint: string;
  value: string;
  placeholder?: string;
}

export interface Form {
  /** Both of the control that opens it and of the form itself. */
  id: string;
  /** Of the control that leads back to where it was opened. */
  backId: string;
  title: string;
  fields: Field[];
}

/** A refusal shows what was typed, so the form is filled again from that message and nothing has to be stored. */
function typedBefore({ interaction }: Visit, index: number): string | undefined {
  const [container] = interaction.isMessageComponent() ? interaction.message.components : [];
  const shown = container?.type === ComponentType.Container ? container.components : [];
  const field = shown.find(({ id }) => id === FIRST_FIELD + index);
  if (field?.type !== ComponentType.TextDisplay) return undefined;
  const [, line = ""] = field.content.split("\n");
  return line.startsWith(small("")) ? "" : line.replace(/\\(.)|(?<=[@<:.])\u200b/g, "$1");
}

export function openForm(visit: Visit, { id, title, fields }: Form): Promise<void> {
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
        value: (typedBefore(visit, index) ?? field.value) || undefined,
        placeholder: field.placeholder && clip(field.placeholder, LENGTHS.placeholder),
      },
    }),
  );
  return visit.reply.form({ custom_id: id, title: clip(title, LENGTHS.title), components });
}

export const typedIn = ({ interaction }: FormVisit, field: string): string =>
  interaction.fields.getTextInputValue(field);

/** Discord lets no form answer a form, so a button opens it again. */
export function refuseForm(
  visit: FormVisit,
  form: Form,
  problems: Record<string, string | undefined>,
): Promise<unknown> {
  const texts = PLAYER_TEXTS.in(visit.language);
  const fields = form.fields.map(({ id, label }, index) => {
    const typed = typedIn(visit, id);
    const shown = isBlank(typed) ? small(texts("form-empty")) : inertText(typed, LENGTHS.typed);
    return { ...text(`**${label}**`, shown, problems[id] && `❌ ${problems[id]}`), id: FIRST_FIELD + index };
  });
  const buttons = row(
    button(form.id, texts("button-try-again"), { style: ButtonStyle.Primary, emoji: "✏️" }),
    button(form.backId, texts("button-cancel")),
  );
  return visit.reply.show({
    audience: "private",
    accent: ACCENT,
    components: [text(texts("form-refused")), ...fields, buttons],
  });
}

/** Null unless it is a whole number in range: bare digits, or grouped as this language groups them. */
export function wholeNumber(typed: string, language: Language, least: number, most: number): number | null {
  const written = tidy(typed.normalize("NFKC"));
  const value = Number(written.replace(/[ .,]/g, ""));
  const grouped = /^\d{1,3}( \d{3})+$/.test(written) || written === numberIn(language, value);
  return (/^\+?\d+$/.test(written) || grouped) && value >= least && value <= most ? value : null;
}
