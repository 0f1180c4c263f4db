import { ButtonStyle, userMention } from "discord.js";
import { type PrivateScreen, row, rows, small, text } from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import { NAME_FIELDS, NAME_UNITS } from "../model/names.ts";
import { editorOf, type Profile } from "../profiles.ts";
import { careerOf } from "../rankings.ts";
import { timestamp } from "../texts/formats.ts";
import { type Components, type Desk, shownName } from "./desk.ts";

/** Who made a profile and when, and who last changed it and when. */
export async function auditLines({ draft, texts }: Desk, profile: Profile): Promise<string[]> {
  const editor = await editorOf(draft, profile);
  const edited =
    profile.edited &&
    texts("profile-edited", {
      who: editor ? inertText(editor.name) : texts("erased-player"),
      when: timestamp(profile.edited.at, "f"),
    });
  const created = texts("profile-created", { who: inertText(profile.name), when: timestamp(profile.createdAt, "f") });
  return [small(created), small(edited ?? texts("profile-never-edited"))];
}

export async function summaryLine(desk: Desk, user: string): Promise<string> {
  const { played, won } = (await careerOf(desk.draft, user)).overall;
  return desk.texts("profile-summary", { played: desk.number(played), won: desk.number(won) });
}

export async function profileDetails(desk: Desk, profile: Profile): Promise<Components> {
  const { texts } = desk;
  const fields = NAME_FIELDS.map((field) => {
    const name = profile[field];
    return `${texts(`profile-field-${field}`)}: ${name ? `**${inertText(name, NAME_UNITS)}**` : `*${texts("profile-not-set")}*`}`;
  });
  return [
    text(`## 👤 ${shownName(profile)}`, ...fields, `Discord: ${userMention(profile.id)}`),
    text(await summaryLine(desk, profile.id), ...(await auditLines(desk, profile))),
  ];
}

export async function profileScreen(desk: Desk, profile: Profile, notice = ""): Promise<PrivateScreen> {
  const buttons = [
    desk.button("profile:edit", "edit", { style: ButtonStyle.Primary, emoji: "✏️" }),
    desk.link("stats"),
    desk.link("achievements"),
    desk.link("settings"),
    desk.button("profile:export", "export", { emoji: "📦" }),
    desk.button("profile:confirm", "erase", { style: ButtonStyle.Danger }),
  ];
  return desk.screen([
    ...(await profileDetails(desk, profile)),
    text(small(`🔒 ${desk.texts("profile-privacy")}`), notice),
    ...rows(buttons, 2),
  ]);
}

export const confirmScreen = (
  desk: Desk,
  question: string,
  yes: [id: string, label: Parameters<Desk["button"]>[1]],
  backId: string,
): PrivateScreen =>
  desk.screen([text(question), row(desk.button(backId, "cancel"), desk.button(...yes, { style: ButtonStyle.Danger }))]);
