import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Texts } from "../../../kit/texts.ts";
import type { Session, Status } from "./session.ts";

/** A player who is hammering Drop as the game ends must not start the next one by it. */
const FOCUS_AFTER_END = 1000;

interface Props {
  session: Session;
  status: Exclude<Status, "playing">;
  t: Texts<"arcade">;
  /** The final statistics. */
  results: VNode;
}

/** Covers the board whenever the game is not running, and says why. */
export function Curtain({ session, status, t, results }: Props): VNode {
  const action = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => action.current?.focus(), status === "ended" ? FOCUS_AFTER_END : 0);
    return () => clearTimeout(timer);
  }, [status]);
  const fresh = status === "paused" && session.well?.time === 0;
  const reason = fresh ? "ready" : status;
  return (
    <div class="curtain" role="status" data-status={status}>
      <h2>{t(reason)}</h2>
      {status === "ended" && results}
      <p>{session.mustWait ? t("must-wait") : reason !== "loading" && t(`${reason}.detail`)}</p>
      {status === "paused" && (
        <button type="button" ref={action} onClick={() => session.resume()}>
          {fresh ? t("play") : t("resume")}
        </button>
      )}
      {status === "ended" && (
        <button type="button" ref={action} onClick={() => session.playAgain()}>
          {t("again")}
        </button>
      )}
    </div>
  );
}
