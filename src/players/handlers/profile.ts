import { ComponentType } from "discord.js";
import type { FormVisit } from "../../discord/command.ts";
import { noticeScreen, text } from "../../discord/screen.ts";
import type { Visit } from "../../discord/visit.ts";
import { erase } from "../erasing.ts";
import { exportData } from "../export.ts";
import { type Profile, profileOf } from "../profiles.ts";
import { ACCENT, Desk } from "../screens/desk.ts";
import { confirmScreen, profileScreen } from "../screens/profile.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";
import { openProfileForm, saveProfileForm } from "./profile-form.ts";
import type { Handler } from "./routing.ts";

const FORM = { id: "profile:edit", backId: "profile:own" };
const EXPORT = "roost-data.json";

/** The visit itself has made the profile, unless an admin deleted it in that very moment. */
const withOwn =
  (use: (visit: Visit, profile: Profile, ...details: string[]) => Promise<unknown>): Handler =>
  async (visit, ...details) => {
    const profile = await profileOf(visit.roost, visit.scope, visit.person.id);
    return profile
      ? use(visit, profile, ...details)
      : visit.reply.tell(PLAYER_TEXTS.in(visit.language)("profile-already-erased"));
  };

const show = withOwn(async (visit, profile, notice) =>
  visit.reply.show(await Desk.read(visit, (desk) => profileScreen(desk, profile, notice))),
);

export const showOwnProfile: Handler = (visit) => show(visit);

export const PROFILE_PRESSES: Record<string, Handler> = {
  own: showOwnProfile,
  edit: (visit) => openProfileForm(visit, visit.person.id, FORM),
  export: withOwn(async (visit, profile) =>
    visit.reply.open({
      audience: "private",
      accent: ACCENT,
      file: { name: EXPORT, contentType: "application/json", data: await exportData(visit, profile) },
      components: [
        text(PLAYER_TEXTS.in(visit.language)("profile-exported")),
        { type: ComponentType.File, file: { url: `attachment://${EXPORT}` } },
      ],
    }),
  ),
  confirm: withOwn(async (visit, { serial }) =>
    visit.reply.show(
      await Desk.read(visit, (desk) =>
        confirmScreen(
          desk,
          desk.texts("profile-confirm-erase"),
          [`profile:erase:${serial}`, "erase-for-good"],
          FORM.backId,
        ),
      ),
    ),
  ),
  erase: withOwn(async (visit, profile, serial) => {
    const texts = PLAYER_TEXTS.in(visit.language);
    // An old confirmation must not erase what they have done since.
    if (serial !== profile.serial) return visit.reply.show(noticeScreen(texts("profile-already-erased")));
    await erase(visit.roost, visit.scope, profile);
    return visit.reply.show(noticeScreen(texts("profile-erased")));
  }),
};

export const PROFILE_FORMS: Record<string, Handler<FormVisit>> = {
  edit: (visit) =>
    saveProfileForm(visit, visit.person.id, FORM, () => show(visit, PLAYER_TEXTS.in(visit.language)("form-saved"))),
};
