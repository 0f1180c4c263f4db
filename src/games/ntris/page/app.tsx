import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SECOND } from "../../../kit/rules.ts";
import { catalogue, type Language, type Texts } from "../../../kit/texts.ts";
import { clockFace, formatScore } from "../figures.ts";
import { widthOf } from "../rules/grid.ts";
import { CYCLE, levelOf, phaseOf, SPELL } from "../rules/speed.ts";
import type { Well } from "../types.ts";
import { listen } from "./controls.ts";
import { Curtain } from "./curtain.tsx";
import { Icon, Pad } from "./pad.tsx";
import { Repeater } from "./repeater.ts";
import type { Session } from "./session.ts";
import { Board, NextPiece } from "./well.tsx";

const TEXTS = catalogue("arcade");

type Figure = "score" | "lines" | "level" | "lives" | "time";

function Figures({ well, language, names }: { well: Well | null; language: Language; names: Figure[] }): VNode {
  const values = well && {
    score: formatScore(well.score, language),
    lines: well.lines,
    level: levelOf(well),
    lives: `♥ ${well.lives}`,
    time: clockFace(well.time),
  };
  return (
    <dl>
      {names.map((name) => (
        <div key={name} class={name}>
          <dt>{TEXTS.in(language)(name)}</dt>
          <dd>{values?.[name] ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Fills towards fast mode, and drains during it. */
function Meter({ well, t }: { well: Well; t: Texts<"arcade"> }): VNode {
  const { phase, until } = phaseOf(well);
  const left = until - well.time;
  const share = phase === "fast" ? left / SPELL : Math.max(0, 1 - left / (CYCLE - SPELL));
  const seconds = Math.ceil(left / SECOND);
  const label = phase === "fast" ? `⚡ ${t("fast", { seconds })}` : t("calm", { seconds });
  return (
    <>
      <i style={{ transform: `scaleX(${share})` }} />
      <span>{phase === "warning" ? `⚠ ${label}` : label}</span>
    </>
  );
}

/** Runs the game and draws it, once for each frame of the screen. */
function useFrames(session: Session, repeater: Repeater): void {
  const [, redraw] = useState("");
  useEffect(() => {
    listen(session, repeater);
    const frame = (): void => {
      repeater.step(performance.now());
      session.step();
      redraw(
        [session.well?.time, session.status, session.struggling, session.mustWait, innerWidth, innerHeight].join(),
      );
      requestAnimationFrame(frame);
    };
    frame();
  }, [session, repeater]);
}

export function App({ session, language }: { session: Session; language: Language }): VNode {
  const repeater = useMemo(() => new Repeater((input) => session.press(input)), [session]);
  useFrames(session, repeater);
  const { well, status } = session;
  const t = TEXTS.in(language);
  const results = <Figures well={well} language={language} names={["score", "lines", "level", "time"]} />;
  return (
    <main
      data-phase={well && status !== "ended" ? phaseOf(well).phase : "normal"}
      style={{ "--columns": well ? widthOf(well.rows) : 10 }}
    >
      <header class="head">
        <h1>N-tris</h1>
        <p role="status">{session.struggling ? t("reconnecting") : well && t(`size-${well.size}`)}</p>
        <button type="button" aria-label={t("pause")} disabled={status !== "playing"} onClick={() => session.pause()}>
          <Icon name="pause" />
          <kbd>P</kbd>
        </button>
      </header>
      <div class="meter">{well && status !== "ended" && !well.over && <Meter well={well} t={t} />}</div>
      <div class="well">
        {well && <Board well={well} t={t} playing={status === "playing"} />}
        {status !== "playing" && <Curtain session={session} status={status} t={t} results={results} />}
      </div>
      <aside class="side">
        <div class="next">
          <h2>{t("next")}</h2>
          {well && <NextPiece well={well} t={t} />}
        </div>
        <Figures well={well} language={language} names={["score", "lines", "level", "lives", "time"]} />
      </aside>
      <Pad repeater={repeater} t={t} />
    </main>
  );
}
