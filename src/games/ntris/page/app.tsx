import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../../texts/catalogue.ts";
import { SECOND } from "../../../time/clock.ts";
import { clockFace, formatScore } from "../figures.ts";
import { widthOf } from "../rules/grid.ts";
import { CYCLE, levelOf, phaseOf, SPELL } from "../rules/speed.ts";
import { TEXTS } from "../texts/index.ts";
import type { Well } from "../types.ts";
import { listen } from "./controls.ts";
import { Curtain } from "./curtain.tsx";
import { Icon, Pad } from "./pad.tsx";
import { Repeater } from "./repeater.ts";
import type { Session } from "./session.ts";
import { PAGE_TEXTS, type PageTexts } from "./texts.ts";
import { Board, NextPiece } from "./well.tsx";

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
          <dt>{PAGE_TEXTS[language][name]}</dt>
          <dd>{values?.[name] ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Fills towards fast mode, and drains during it. */
function Meter({ well, texts }: { well: Well; texts: PageTexts }): VNode {
  const { phase, until } = phaseOf(well);
  const left = until - well.time;
  const share = phase === "fast" ? left / SPELL : Math.max(0, 1 - left / (CYCLE - SPELL));
  const label = { normal: texts.calm, warning: `⚠ ${texts.calm}`, fast: `⚡ ${texts.fast}` }[phase];
  return (
    <>
      <i style={{ transform: `scaleX(${share})` }} />
      <span>{`${label} ${Math.ceil(left / SECOND)} s`}</span>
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
      redraw([session.well?.time, session.status, session.struggling, innerWidth, innerHeight].join());
      requestAnimationFrame(frame);
    };
    frame();
  }, [session, repeater]);
}

export function App({ session, language }: { session: Session; language: Language }): VNode {
  const repeater = useMemo(() => new Repeater((input) => session.press(input)), [session]);
  useFrames(session, repeater);
  const { well, status } = session;
  const texts = PAGE_TEXTS[language];
  const results = <Figures well={well} language={language} names={["score", "lines", "level", "time"]} />;
  return (
    <main
      data-phase={well && status !== "ended" ? phaseOf(well).phase : "normal"}
      style={{ "--columns": well ? widthOf(well.rows) : 10 }}
    >
      <header class="head">
        <h1>N-tris</h1>
        <p role="status">{session.struggling ? texts.reconnecting : well && TEXTS[language].sizes[well.size]}</p>
        <button type="button" aria-label={texts.pause} disabled={status !== "playing"} onClick={() => session.pause()}>
          <Icon name="pause" />
          <kbd>P</kbd>
        </button>
      </header>
      <div class="meter">{well && status !== "ended" && !well.over && <Meter well={well} texts={texts} />}</div>
      <div class="well">
        {well && <Board well={well} texts={texts} playing={status === "playing"} />}
        {status !== "playing" && <Curtain session={session} status={status} texts={texts} results={results} />}
      </div>
      <aside class="side">
        <div class="next">
          <h2>{texts.next}</h2>
          {well && <NextPiece well={well} texts={texts} />}
        </div>
        <Figures well={well} language={language} names={["score", "lines", "level", "lives", "time"]} />
      </aside>
      <Pad repeater={repeater} texts={texts} />
    </main>
  );
}
