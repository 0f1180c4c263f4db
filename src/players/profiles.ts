import { randomBytes } from "node:crypto";
import type { Person } from "../discord/visit.ts";
import type { Roost } from "../roost.ts";
import { type Draft, scoped } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";
import { Ladder } from "./ledger/ladder.ts";
import {
  foldHandle,
  NAME_FIELDS,
  type NameField,
  type NameProblem,
  type Names,
  problemWith,
  tidy,
} from "./model/names.ts";

export interface Profile extends Person, Names {
  /** Tells it from an earlier, erased profile of the same person. */
  serial: string;
  createdAt: number;
  /** `by` is a serial, so that erasing an admin leaves their id in nobody else's profile. */
  edited: { by: string; at: number } | null;
  /** By game, the latest contest whose one attempt they have used. */
  attempts: Record<string, string>;
}

export type NameProblems = Partial<Record<NameField, NameProblem>>;

export const profileOf = async ({ store }: Roost, scope: string, user: string): Promise<Profile | undefined> =>
  (await store.get<Profile | null>(scoped(scope, keys.profile(user)))) ?? undefined;

export async function addProfile(draft: Draft, { id, name }: Person, now: number): Promise<void> {
  const names: Names = { handle: null, firstName: null, surname: null };
  const serial = randomBytes(9).toString("base64url");
  const profile: Profile = { id, name, ...names, serial, createdAt: now, edited: null, attempts: {} };
  draft.set(keys.profile(id), profile);
  await new Ladder(draft, keys.players).add([now, id]);
}

/** Makes a profile on first use, and follows a change of nickname. Otherwise it is one cached read. */
export async function greet(roost: Roost, scope: string, person: Person): Promise<void> {
  if ((await profileOf(roost, scope, person.id))?.name === person.name) return;
  await roost.ledger.run(scope, async (draft) => {
    const profile = await draft.get<Profile>(keys.profile(person.id));
    if (profile) draft.set(keys.profile(person.id), { ...profile, name: person.name });
    else await addProfile(draft, person, roost.clock.now());
    await draft.commit();
  });
}

/** Nothing if nobody has edited it, or the editor has been erased. */
export async function editorOf(draft: Draft, profile: Profile): Promise<Profile | undefined> {
  if (!profile.edited) return undefined;
  if (profile.edited.by === profile.serial) return profile;
  const editor = await draft.get<string>(keys.editor(profile.edited.by));
  return editor === undefined ? undefined : draft.get<Profile>(keys.profile(editor));
}

async function readNames(
  draft: Draft,
  profile: Profile,
  typed: Record<NameField, string>,
): Promise<{ names: Names; problems: NameProblems }> {
  const names: Names = { handle: null, firstName: null, surname: null };
  const problems: NameProblems = {};
  for (const field of NAME_FIELDS) {
    // An emptied field clears a name, but a handle that has been set can only be changed.
    if (typed[field] === "" && (field !== "handle" || profile.handle === null)) continue;
    const problem = problemWith(typed[field]);
    if (problem) problems[field] = problem;
    else names[field] = tidy(typed[field]);
  }
  const holder = names.handle && (await draft.get<string>(keys.handle(foldHandle(names.handle))));
  if (holder && holder !== profile.id) problems.handle = "taken";
  return { names, problems };
}

/** Saves all the names or none. Resolves to what is wrong with them, or to nothing if there is no such player. */
export async function editProfile(
  draft: Draft,
  user: string,
  typed: Record<NameField, string>,
  editorId: string,
  now: number,
): Promise<NameProblems | undefined> {
  const profile = await draft.get<Profile>(keys.profile(user));
  const editor = await draft.get<Profile>(keys.profile(editorId));
  if (!profile || !editor) return undefined;
  const { names, problems } = await readNames(draft, profile, typed);
  if (Object.keys(problems).length > 0 || NAME_FIELDS.every((field) => names[field] === profile[field]))
    return problems;
  if (profile.handle) draft.remove(keys.handle(foldHandle(profile.handle)));
  if (names.handle) draft.set(keys.handle(foldHandle(names.handle)), user);
  if (editorId !== user) draft.set(keys.editor(editor.serial), editorId);
  draft.set(keys.profile(user), { ...profile, ...names, edited: { by: editor.serial, at: now } });
  await draft.commit();
  return problems;
}

export async function removeProfile(draft: Draft, { id, handle, serial, createdAt }: Profile): Promise<void> {
  if (handle) draft.remove(keys.handle(foldHandle(handle)));
  for (const key of [keys.profile(id), keys.preferences(id), keys.career(id), keys.editor(serial)]) draft.remove(key);
  await new Ladder(draft, keys.players).remove([createdAt, id]);
}
