import type { Restarted, Saved, Upload } from "../protocol.ts";

const PATIENCE = 8000;

/** Worth another try are `later`, when the network or the bot is down, and `tooFast`. */
type Failure = "later" | "tooFast" | "expired" | "refused";

export interface Connection {
  open(): Promise<Saved | Failure>;
  play(upload: Upload): Promise<Saved | Failure>;
  again(): Promise<Saved | Failure>;
}

export function connectionTo(location: Location): Connection {
  async function post<T>(path: string, body: object = {}): Promise<T | Failure> {
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { authorization: `Bearer ${location.hash.slice(1)}`, "content-type": "application/json" },
        body: JSON.stringify(body),
        // The last upload must outlive a tab that is closing.
        keepalive: true,
        signal: AbortSignal.timeout(PATIENCE),
      });
      if (response.ok) return await response.json();
      if (response.status === 401) return "expired";
      if (response.status === 429) return "tooFast";
      return response.status === 400 || response.status === 409 ? "refused" : "later";
    } catch {
      return "later";
    }
  }
  return {
    open: () => post("open"),
    play: (upload) => post("play", upload),
    async again() {
      const answer = await post<Restarted>("again");
      if (typeof answer !== "string") history.replaceState(null, "", `#${answer.pass}`);
      return answer;
    },
  };
}
