import { createHmac, timingSafeEqual } from "node:crypto";
import type { Browser } from "../kit/game.ts";
import type { GameTypes } from "../kit/rules.ts";
import type { Table } from "../tables/table.ts";
import type { Language } from "../texts/catalogue.ts";
import { HOUR } from "../time/clock.ts";

const LINK_HOURS = 6;
const PASS = /^(\w{1,24})\.(\w{1,24})\.(\d{1,15})\.[\w-]{43}$/;

/** Signed with the game's secret seed, so a pass needs no record of its own, and is worthless once the game is gone. */
export function passFor({ scope, id, host, play }: Table, expiresAt: number): string {
  const claim = `${scope}.${id}.${expiresAt}`;
  return `${claim}.${createHmac("sha256", String(play?.seed)).update(`${claim}.${host}`).digest("base64url")}`;
}

/** The pass is in the fragment, which a browser sends to no server, proxy or referrer. */
export const linkTo = (
  publicUrl: string,
  { path }: Browser<GameTypes>,
  table: Table,
  language: Language,
  now: number,
): { url: string; hours: number } => ({
  url: `${publicUrl}${path}/?lang=${language}#${passFor(table, now + LINK_HOURS * HOUR)}`,
  hours: LINK_HOURS,
});

/** What a pass claims. Only `opens` says whether that is true. */
export function readPass(pass: string): { scope: string; id: string; expiresAt: number } {
  const [, scope = "", id = "", expiry] = PASS.exec(pass) ?? [];
  return { scope, id, expiresAt: Number(expiry) };
}

export function opens(pass: string, table: Table): boolean {
  const [given, right] = [Buffer.from(pass), Buffer.from(passFor(table, readPass(pass).expiresAt))];
  return table.solo && given.length === right.length && timingSafeEqual(given, right);
}
