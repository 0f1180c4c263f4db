import { type APIMessage, RESTJSONErrorCodes as Code } from "discord.js";
import type { StandIn } from "../../src/stand-in/index.ts";
import { STEPS_IN_AN_ERA } from "../../src/tables/table.ts";
import { customIds } from "../support/rig.ts";
import { readEndScreen } from "./end-screens.ts";
import type { Journal } from "./journal.ts";

/** What Discord may answer to a well-formed request, given the faults. */
const FORGIVEN: readonly (number | undefined)[] = [
  Code.UnknownInteraction,
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.UnknownWebhook,
  Code.UnknownMessage,
  Code.ThreadAlreadyCreatedForMessage,
  Code.MissingAccess,
  Code.MissingPermissions,
];

/** Every panel has one of these controls, and no public screen does. */
const PRIVATE_CONTROL = /^\w+:\w+:(more|focus|hint|display|share|back|allow|try)\b/;

/** Nobody here takes minutes over a turn, so only a fault can make the table say that they missed one or are away. */
const TIMED_OUT = /-# (⏰|💤)[^"]{0,80}/;

/** Checks each request and message as it happens. */
export function watch(discord: StandIn, journal: Journal): void {
  /** By channel. An end screen cannot be put right while the channel refuses the bot. */
  const lastEnded = new Map<string, string>();
  /** The screens of edits that meant to keep a picture which their message no longer had. */
  const refused = new Set<string>();
  discord.onRequest(({ method, route, params, botToken, status, code, error, injected, body, files }) => {
    journal.requests++;
    const screen = (): string => JSON.stringify((body as APIMessage).components);
    // A click that overtakes an edit may change the picture, and that edit is then dropped. One that is sent again with
    // its file shows that the bot was wrong about the message, as when a killed bot's last edit lands after its successor's.
    if (method === "PATCH" && files.length > 0 && refused.size > 0 && refused.delete(screen())) journal.lostPictures++;
    if (status === 403) journal.lastVerdicts.delete(lastEnded.get(params.channel ?? "") ?? "");
    if (botToken && discord.channel(params.channel ?? "")?.hasBot === false)
      journal.report("Refused payloads", `${method} ${route} with the bot's token, where there is no bot`);
    // A client that has just started learns some limits only in this way. Their share is judged at the end.
    if (status === 429 && !injected) journal.rateLimited++;
    else if (method === "PATCH" && error?.includes("is not attached")) {
      refused.add(screen());
      journal.keptTooLate++;
    } else if (route.endsWith("/callback") && error?.includes("is not attached")) {
      // An answer is always sent again with its file, so nothing tells whether it was overtaken.
      journal.keptTooLate++;
      journal.lostPictures++;
    } else if (status >= 400 && !injected && !FORGIVEN.includes(code)) {
      journal.report("Refused payloads", `${method} ${route}: ${status} ${error}`);
    }
  });
  discord.onChange((change) => {
    if (change.kind !== "created" && change.kind !== "edited") return;
    const { message, viewer } = change;
    const end = readEndScreen(message);
    if (end) {
      const verdict = JSON.stringify(end.verdict);
      journal.endScreens.set(end.table, (journal.endScreens.get(end.table) ?? new Set()).add(verdict));
      // Without the bot there may be no token left to put it right.
      if (!viewer && change.channel.hasBot) journal.lastVerdicts.set(end.table, verdict);
      if (!viewer) lastEnded.set(change.channel.id, end.table);
    }
    const late = TIMED_OUT.exec(JSON.stringify(message.components));
    if (late) journal.report("Losses by a fault", late[0]);
    if (!viewer) {
      for (const id of customIds(message, PRIVATE_CONTROL)) journal.report("Leaks", `${id} is in a public message`);
      return;
    }
    const offers = customIds(message, /^cubirds:\w+:focus:\d+:./).map((id) => id.split(":"));
    const [, table = "", , step] = offers[0] ?? [];
    if (!table) return;
    const shown = {
      user: viewer.id,
      table,
      step: Number(step) % STEPS_IN_AN_ERA,
      species: offers.map((parts) => parts[4]).join(),
    };
    journal.hands.set(JSON.stringify(shown), shown);
  });
}
