import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Session, Status } from "./session.ts";
import type { PageTexts } from "./texts.ts";

/** A player who is hammering Drop as the game ends must not start the next one by it. */
const FOCUS_AFTER_END = 1000;

interface Props {
  session: Session;
  status: Exclude<Status, "playing">;
  texts: PageTexts;
  /** The final statistics. */
  results: VNode;
}

/** Covers the board whenever the game is not running, and says why. */
export function Curtain({ session, status, texts, results }: Props): VNode {
  const action = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => action.current?.focus(), status === "ended" ? FOCUS_AFTER_END : 0);
    return () => clearTimeout(timer);
  }, [status]);
  const fresh = status === "paused" && session.well?.time === 0;
  const [title, detail] = texts[fresh ? "ready" : status];
  return (
    <div class="curtain" role="status" data-status={status}>
      <h2>{title}</h2>
      {status === "ended" && results}
      <p>{detail}</p>
      {status === "paused" && (
        <button type="button" ref={action} onClick={() => session.resume()}>
          {fresh ? texts.play : texts.resume}
        </button>
      )}
      {status === "ended" && (
        <button type="button" ref={action} onClick={() => session.playAgain()}>
          {texts.again}
        </button>
      )}
    </div>
  );
}
