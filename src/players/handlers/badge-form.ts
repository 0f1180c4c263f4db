import type { FormVisit } from "../../discord/command.ts";
import type { Visit } from "../../discord/visit.ts";
import { numberIn } from "../../texts/catalogue.ts";
import { type Badge, badgesOf } from "../model/badges.ts";
import { isBlank, tidy } from "../model/names.ts";
import { GOAL_LENGTH } from "../screens/achievements.ts";
import { adminScreen } from "../screens/admin.ts";
import { BADGE_NAME_LENGTH } from "../screens/tally.ts";
import { changeSettings, type Rewrite } from "../server-settings.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";
import { type Form, openForm, refuseForm, typedIn, wholeNumber } from "./forms.ts";
import { showing } from "./routing.ts";

const MAX_THRESHOLD = 1e9;

const badgeAt = ({ roost, settings }: Visit, key: string): Badge | undefined =>
  badgesOf(roost.tabletops.all, settings).find((badge) => badge.key === key);

function formOf({ language, settings }: Visit, { key, threshold, name, original }: Badge, page: string): Form {
  const texts = PLAYER_TEXTS.in(language);
  const rewrite = settings.achievements[key];
  const hint = texts("admin-text-hint");
  return {
    id: `admin:badge:${page}:${key}`,
    backId: `admin:list:achievements:${page}`,
    title: name(language),
    fields: [
      {
        id: "threshold",
        label: texts("admin-threshold"),
        hint: texts("admin-threshold-hint", { usual: original.threshold }),
        value: String(threshold),
      },
      {
        id: "name",
        label: texts("admin-name"),
        hint,
        value: rewrite?.name ?? "",
        placeholder: original.name(language),
      },
      {
        id: "goal",
        label: texts("admin-goal"),
        hint,
        value: rewrite?.goal ?? "",
        placeholder: original.goal(language, threshold),
      },
    ],
  };
}

export function openBadgeForm(visit: Visit, page = "", key = ""): Promise<unknown> {
  const badge = badgeAt(visit, key);
  return badge ? openForm(visit, formOf(visit, badge, page)) : visit.tellOutdated();
}

export async function saveBadgeForm(visit: FormVisit, page = "", key = ""): Promise<unknown> {
  const { language } = visit;
  const texts = PLAYER_TEXTS.in(language);
  const badge = badgeAt(visit, key);
  if (!badge) return visit.tellOutdated();
  const threshold = wholeNumber(typedIn(visit, "threshold"), language, 1, MAX_THRESHOLD);
  const [name, goal] = [typedIn(visit, "name"), typedIn(visit, "goal")].map((typed) =>
    isBlank(typed) ? undefined : tidy(typed),
  );
  const tooLong = (typed = "", most = 0): string | undefined =>
    typed.length > most ? texts("admin-too-long", { most }) : undefined;
  const problems = {
    threshold:
      threshold === null
        ? texts("form-whole-number", { least: "1", most: numberIn(language, MAX_THRESHOLD) })
        : undefined,
    name: tooLong(name, BADGE_NAME_LENGTH),
    goal: tooLong(goal, GOAL_LENGTH),
  };
  if (threshold === null || problems.name || problems.goal)
    return refuseForm(visit, formOf(visit, badge, page), problems);
  const changed = threshold !== badge.original.threshold || name || goal;
  const rewrite: Rewrite | undefined = changed ? { threshold, name, goal } : undefined;
  await changeSettings(visit, ({ achievements }) => ({ achievements: { ...achievements, [key]: rewrite } }));
  return showing(adminScreen)(visit, "achievements", page, texts("form-saved"));
}
