import { Locale } from "discord.js";
import { z } from "zod";
import { type FieldError, invalid, invalidFields, type Path } from "../errors.ts";

export const snowflake = z.string().regex(/^\d{1,20}$/, "Value is not snowflake.");
export const flag = z.boolean().nullish();
export const colour = integer(0, 0xffffff).nullish();

/** Counts UTF-16 units, the stricter way to read Discord's "characters". */
export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => value.length >= min && value.length <= max, {
    message: `Must be between ${min} and ${max} in length.`,
    params: { code: "BASE_TYPE_BAD_LENGTH" },
  });
}

export function integer(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max);
}

export function link(max: number, protocol: RegExp): z.ZodString {
  return text(1, max).refine((value) => URL.canParse(value) && protocol.test(value), {
    message: "Not a well formed URL.",
    params: { code: "URL_TYPE_INVALID_URL" },
  });
}

export function localized(value: z.ZodString): z.ZodType<Partial<Record<Locale, string>> | null | undefined> {
  return z.partialRecord(z.enum(Locale), value).nullish();
}

/** Parses a request body, or refuses it with 50035. `at` is where the value sits in the request. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, at: Path = []): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : invalidFields(result.error.issues.map((issue) => fieldError(issue, at)));
}

function fieldError(issue: z.core.$ZodIssue, at: Path): FieldError {
  return { path: [...at, ...issue.path], code: discordCode(issue), message: issue.message };
}

function discordCode(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "custom":
      return issue.params?.code ?? "BASE_TYPE_INVALID";
    case "too_big":
      return issue.origin === "array" ? "BASE_TYPE_MAX_LENGTH" : "NUMBER_TYPE_MAX";
    case "too_small":
      return issue.origin === "array" ? "BASE_TYPE_MIN_LENGTH" : "NUMBER_TYPE_MIN";
    case "invalid_union":
    case "invalid_value":
      return "BASE_TYPE_CHOICES";
    case "unrecognized_keys":
      return "UNKNOWN_FIELD";
    default:
      return "BASE_TYPE_INVALID";
  }
}

export function checkUnique(values: readonly unknown[], at: Path, code: string): void {
  const index = values.findIndex((value, position) => values.indexOf(value) !== position);
  if (index >= 0) invalid([...at, index], code, `${JSON.stringify(values[index])} is used twice.`);
}

export function checkOrder(min: number | null | undefined, max: number | null | undefined, at: Path): void {
  if (min != null && max != null && min > max) invalid(at, "NUMBER_TYPE_MAX", "The minimum is above the maximum.");
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
