import type { FormVisit } from "../../discord/command.ts";
import type { Visit } from "../../discord/visit.ts";
import { askToEnd } from "../../tables/model/ending.ts";
import { countTable } from "../counting.ts";
import { erase } from "../erasing.ts";
import { keys } from "../ledger/keys.ts";
import { type Profile, profileOf } from "../profiles.ts";
import { adminScreen, playerScreen, runningLines } from "../screens/admin.ts";
import { shownName } from "../screens/desk.ts";
import { confirmScreen } from "../screens/profile.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";
import { openBadgeForm, saveBadgeForm } from "./badge-form.ts";
import { openProfileForm, saveProfileForm } from "./profile-form.ts";
import { type Handler, showing } from "./routing.ts";

// The details of each control start with the page of the list that it came from.

const showList = showing(adminScreen);

const withPlayer = (
  draw: (...args: Parameters<typeof playerScreen>) => ReturnType<typeof playerScreen>,
  notice = "",
): Handler =>
  showing(async (desk, page = "", user = "") => {
    const profile = await desk.draft.get<Profile>(keys.profile(user));
    return profile
      ? draw(desk, profile, page, notice)
      : adminScreen(desk, "players", page, `⚠️ ${desk.texts("admin-gone")}`);
  });

export const showPlayer = withPlayer(playerScreen);

export const listing: Handler = (visit, list = "", page = "") => showList(visit, list, page);

async function deletePlayer(visit: Visit, page = "", user = "", serial = ""): Promise<unknown> {
  const texts = PLAYER_TEXTS.in(visit.language);
  const profile = await profileOf(visit.roost, visit.scope, user);
  if (profile?.serial !== serial) return showList(visit, "players", page, `⚠️ ${texts("admin-gone")}`);
  await erase(visit.roost, visit.scope, profile);
  return showList(visit, "players", page, texts("admin-deleted", { who: shownName(profile) }));
}

const confirmEnd = showing(async (desk, page = "", id = "") => {
  const { texts } = desk;
  const table = await desk.visit.roost.tables.get({ scope: desk.visit.scope, id });
  if (!table || table.ending) return adminScreen(desk, "games", page, `⚠️ ${texts("admin-already-over")}`);
  const question = [texts("admin-confirm-end"), "", ...runningLines(desk, table)].join("\n");
  return confirmScreen(desk, question, [`admin:end:${page}:${id}`, "end-for-good"], `admin:list:games:${page}`);
});

async function endGame(visit: Visit, page = "", id = ""): Promise<unknown> {
  const { roost, scope, person, language } = visit;
  const texts = PLAYER_TEXTS.in(language);
  const changed = await roost.tables.change({ scope, id }, (table) =>
    askToEnd(table, person.id, true, roost.uptime.now()),
  );
  if (!changed || changed.refusal) return showList(visit, "games", page, `⚠️ ${texts("admin-already-over")}`);
  roost.delivery.publish(changed.table);
  // At once, so that the list no longer has it.
  await countTable(roost, changed.table);
  return showList(visit, "games", page, texts("admin-ended"));
}

const formIds = (page: string, user: string): { id: string; backId: string } => ({
  id: `admin:edit:${page}:${user}`,
  backId: `admin:player:${page}:${user}`,
});

export const ADMIN_PRESSES: Record<string, Handler> = {
  list: listing,
  player: showPlayer,
  edit: (visit, page = "", user = "") => openProfileForm(visit, user, formIds(page, user)),
  confirmDelete: withPlayer(async (desk, profile, page) =>
    confirmScreen(
      desk,
      desk.texts("admin-confirm-delete", { who: shownName(profile) }),
      [`admin:delete:${page}:${profile.id}:${profile.serial}`, "delete-for-good"],
      `admin:player:${page}:${profile.id}`,
    ),
  ),
  delete: deletePlayer,
  confirmEnd,
  end: endGame,
  badge: openBadgeForm,
};

export const ADMIN_FORMS: Record<string, Handler<FormVisit>> = {
  edit: (visit, page = "", user = "") =>
    saveProfileForm(visit, user, formIds(page, user), () =>
      withPlayer(playerScreen, PLAYER_TEXTS.in(visit.language)("form-saved"))(visit, page, user),
    ),
  badge: saveBadgeForm,
};
