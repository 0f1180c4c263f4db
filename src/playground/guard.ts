import type { IncomingMessage } from "node:http";

// Any port is allowed, so that the page still works through a forwarded one.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

export const SECURITY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** Why a request may have come from another website, if it may. */
export function distrust({ method, headers }: IncomingMessage): string | undefined {
  const { host = "", origin, upgrade } = headers;
  // A website can point its own name at 127.0.0.1, but the browser still sends that name.
  if (!LOOPBACK_HOST.test(host)) return "The playground answers only at localhost or 127.0.0.1.";
  const onlyLoads = (method === "GET" || method === "HEAD") && upgrade === undefined;
  const trusted = origin === undefined ? onlyLoads : origin === `http://${host}`;
  return trusted ? undefined : "Only the playground's own page may use it.";
}
