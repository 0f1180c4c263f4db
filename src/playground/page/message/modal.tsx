import {
  type APIModalInteractionResponseCallbackComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuComponent,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Texts } from "../../../texts/catalogue.ts";
import { Dialog, DialogButtons } from "../parts/dialog.tsx";
import { Form, Problem } from "../parts/form.tsx";
import { useSession } from "../session.ts";
import { Markdown } from "./markdown.tsx";
import { defaultValues, Select } from "./select.tsx";

export type ModalData = APIModalInteractionResponseCallbackData;
type Value = string | string[];

interface Question {
  label: string | undefined;
  description?: string;
  input: APITextInputComponent | APISelectMenuComponent;
}

const MAX_INPUT_LENGTH = 4000;

function questionIn(component: APIModalInteractionResponseCallbackComponent): Question | undefined {
  if (component.type === ComponentType.ActionRow) {
    const [input] = component.components;
    return input && { label: input.label, input };
  }
  if (component.type !== ComponentType.Label) return undefined;
  const { label, description, component: input } = component;
  const isTextOrSelect = input.type <= ComponentType.ChannelSelect;
  return isTextOrSelect ? { label, description, input: input as Question["input"] } : undefined;
}

const initialValue = ({ input }: Question): Value =>
  input.type === ComponentType.TextInput ? (input.value ?? "") : defaultValues(input);

function problemWith({ input }: Question, value: Value, t: Texts<"playground">): string | undefined {
  const isEmpty = (typeof value === "string" ? value.trim() : value).length === 0;
  if (isEmpty && input.required !== false) return t("required");
  if (input.type !== ComponentType.TextInput || value === "") return undefined;
  const { min_length: min = 1, max_length: max = MAX_INPUT_LENGTH } = input;
  return value.length < min || value.length > max ? t("length-between", { min, max }) : undefined;
}

interface FieldProps {
  question: Question;
  value: Value;
  problem: string | undefined;
  onChange(value: Value): void;
}

function Field({ question: { label, description, input }, value, problem, onChange }: FieldProps): VNode {
  const id = useId();
  function control(): VNode {
    if (input.type !== ComponentType.TextInput) {
      return <Select id={id} select={input} values={[value].flat()} onChange={onChange} />;
    }
    const props = {
      id,
      value: String(value),
      placeholder: input.placeholder,
      required: input.required !== false,
      "aria-invalid": Boolean(problem),
      onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
    };
    return input.style === TextInputStyle.Paragraph ? <textarea rows={4} {...props} /> : <input {...props} />;
  }
  return (
    <div class="field" data-required={input.required !== false}>
      <label for={id}>{label}</label>
      {description && <small>{description}</small>}
      {control()}
      <Problem text={problem} />
    </div>
  );
}

/** A form that the bot asked for. */
export function Modal({ modal, onClose }: { modal: ModalData; onClose(): void }): VNode {
  const { t, act } = useSession();
  const [typed, setTyped] = useState(new Map<string, Value>());
  const [checked, setChecked] = useState(false);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const answerTo = (question: Question): Value => typed.get(question.input.custom_id) ?? initialValue(question);

  async function submit(): Promise<void> {
    const questions = modal.components.flatMap((component) => questionIn(component) ?? []);
    setChecked(true);
    if (sending || questions.some((question) => problemWith(question, answerTo(question), t))) return;
    setSending(true);
    const fields = Object.fromEntries(questions.map((question) => [question.input.custom_id, answerTo(question)]));
    const { problem } = await act({ type: "submit", customId: modal.custom_id, fields });
    setSending(false);
    setFailure(problem);
    if (!problem) onClose();
  }

  function draw(component: APIModalInteractionResponseCallbackComponent): VNode | undefined {
    if (component.type === ComponentType.TextDisplay) return <Markdown text={component.content} />;
    const question = questionIn(component);
    return (
      question && (
        <Field
          question={question}
          value={answerTo(question)}
          problem={checked ? problemWith(question, answerTo(question), t) : undefined}
          onChange={(value) => setTyped((old) => new Map(old).set(question.input.custom_id, value))}
        />
      )
    );
  }

  return (
    <Dialog title={modal.title} onClose={onClose}>
      <Form onSubmit={submit}>
        {modal.components.map(draw)}
        <Problem text={failure} />
        <DialogButtons confirm={t("submit")} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
