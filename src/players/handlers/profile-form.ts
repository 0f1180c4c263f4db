import type { FormVisit } from "../../discord/command.ts";
import type { Visit } from "../../discord/visit.ts";
import { NAME_FIELDS, NAME_LENGTH } from "../model/names.ts";
import { editProfile, type Profile, profileOf } from "../profiles.ts";
import { Desk } from "../screens/desk.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";
import { type Form, openForm, refuseForm, typedIn } from "./forms.ts";

type Ids = Pick<Form, "id" | "backId">;

function formOf({ language }: Visit, ids: Ids, profile?: Profile): Form {
  const texts = PLAYER_TEXTS.in(language);
  const fields = NAME_FIELDS.map((id) => ({
    id,
    label: texts(`profile-field-${id}`),
    hint: texts(id === "handle" ? "profile-handle-hint" : "profile-name-hint", NAME_LENGTH),
    value: profile?.[id] ?? "",
  }));
  return { ...ids, title: texts("profile-form-title"), fields };
}

export const tellGone = ({ reply, language }: Visit): Promise<unknown> =>
  reply.tell(PLAYER_TEXTS.in(language)("admin-gone"));

export async function openProfileForm(visit: Visit, user: string, ids: Ids): Promise<unknown> {
  const profile = await profileOf(visit.roost, visit.scope, user);
  return profile ? openForm(visit, formOf(visit, ids, profile)) : tellGone(visit);
}

/** A player's own edit and an admin's pass the same checks. */
export async function saveProfileForm(
  visit: FormVisit,
  user: string,
  ids: Ids,
  saved: () => Promise<unknown>,
): Promise<unknown> {
  const typed = {
    handle: typedIn(visit, "handle"),
    firstName: typedIn(visit, "firstName"),
    surname: typedIn(visit, "surname"),
  };
  const problems = await Desk.read(visit, (desk) =>
    editProfile(desk.draft, user, typed, desk.user, visit.roost.clock.now()),
  );
  if (!problems) return tellGone(visit);
  const texts = PLAYER_TEXTS.in(visit.language);
  const reasons = Object.entries(problems).map(([field, problem]) => [
    field,
    problem === "blank" && field !== "handle"
      ? texts("profile-blank-name")
      : texts(`profile-problem-${problem}`, NAME_LENGTH),
  ]);
  return reasons.length > 0 ? refuseForm(visit, formOf(visit, ids), Object.fromEntries(reasons)) : saved();
}
