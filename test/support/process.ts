import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

/** The built bot in a process of its own. */
export function runRoost(folder: string, env: Record<string, string>, args: string[] = []) {
  const child = spawn(process.execPath, [resolve("dist/main.js"), ...args], { cwd: folder, env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const exited = once(child, "close").then(([code]) => code as number | null);
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill("SIGKILL")));
  return {
    exited,
    kill,
    output: () => output,
    async ready() {
      const isReady = () => /is ready as|Play at/.test(output);
      await expect.poll(() => isReady() || child.exitCode !== null, { timeout: 60_000 }).toBe(true);
      if (!isReady()) throw new Error(output);
    },
  };
}
