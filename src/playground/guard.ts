import type { IncomingMessage } from "node:http";

// Any port is allowed, so that the page still works through a forwarded one.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

/** A website can point its own name at 127.0.0.1, but the browser still sends that name. */
export const isForLoopback = ({ headers }: IncomingMessage): boolean => LOOPBACK_HOST.test(headers.host ?? "");

/** Browsers name the origin of everything but a plain load, which cannot act and which other websites cannot read. */
export function isFromOwnPage({ method, headers: { host, origin, upgrade } }: IncomingMessage): boolean {
  const onlyLoads = (method === "GET" || method === "HEAD") && upgrade === undefined;
  return origin === undefined ? onlyLoads : origin === `http://${host}`;
}
