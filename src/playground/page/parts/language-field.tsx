import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { languageName, languageOf } from "../../../texts/catalogue.ts";
import { LOCALES, type Locale } from "../../limits.ts";

interface Props {
  label: string;
  hint: string;
  value: Locale;
  onChange(locale: Locale): void;
}

export function LanguageField({ label, hint, value, onChange }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <small>{hint}</small>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Locale)}>
        {LOCALES.map((locale) => (
          <option key={locale} value={locale} lang={locale}>
            {languageName(languageOf(locale))}
          </option>
        ))}
      </select>
    </div>
  );
}
