import { createHmac, timingSafeEqual } from "node:crypto";
import type { Roost } from "../../../roost.ts";
import type { Table } from "../../../tables/model/table.ts";
import type { Language } from "../../../texts/catalogue.ts";
import { HOUR } from "../../../time/clock.ts";

export const LINK_HOURS = 6;
export const ARCADE_PATH = "/arcade";

const PASS = /^(\w{1,24})\.(\w{1,24})\.(\d{1,15})\.[\w-]{43}$/;

/** Signed with the game's secret seed, so a pass needs no record of its own, and is worthless once the game is gone. */
export function passFor({ scope, id, host, play }: Table, expiresAt: number): string {
  const claim = `${scope}.${id}.${expiresAt}`;
  return `${claim}.${createHmac("sha256", String(play?.seed)).update(`${claim}.${host}`).digest("base64url")}`;
}

/** The pass is in the fragment, which a browser sends to no server, proxy or referrer. */
export const linkTo = ({ publicUrl, clock }: Roost, table: Table, language: Language): string =>
  `${publicUrl}${ARCADE_PATH}/?lang=${language}#${passFor(table, clock.now() + LINK_HOURS * HOUR)}`;

export interface Admitted {
  table: Table;
  expiresAt: number;
}

/** The game that a pass opens; null if it is forged or has expired. */
export async function admit(roost: Roost, pass: string): Promise<Admitted | null> {
  const [, scope = "", id = "", expiry] = PASS.exec(pass) ?? [];
  const expiresAt = Number(expiry);
  if (!(expiresAt > roost.clock.now())) return null;
  const table = await roost.tables.get({ scope, id });
  if (table?.game !== "ntris" || !table.solo) return null;
  const [given, right] = [Buffer.from(pass), Buffer.from(passFor(table, expiresAt))];
  return given.length === right.length && timingSafeEqual(given, right) ? { table, expiresAt } : null;
}
