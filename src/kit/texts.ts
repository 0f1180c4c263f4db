import type { Between, Catalogue, Language } from "../texts/catalogue.ts";
import type { Achievement } from "./game.ts";

// All that a game may use for its texts.

export * from "../texts/catalogue.ts";

interface AchievementData<Id extends string> extends Pick<Achievement, "emoji" | "feat" | "threshold"> {
  id: Id;
  /** What its goal needs besides `$count`. */
  values?: Record<string, number>;
}

/** Each is named by the message `achievement-ID`, whose `.goal` gets the threshold as `$count`. */
export function achievementsOf<M>(
  texts: Catalogue<M>,
  all: readonly AchievementData<Between<keyof M, "achievement-", ".goal">>[],
): Achievement[] {
  const textsIn = texts.in as unknown as (language: Language) => (key: string, values?: object) => string;
  return all.map(({ values, ...data }) => ({
    ...data,
    name: (language) => textsIn(language)(`achievement-${data.id}`),
    goal: (language, count) => textsIn(language)(`achievement-${data.id}.goal`, { ...values, count }),
  }));
}
