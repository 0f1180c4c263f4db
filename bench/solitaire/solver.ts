import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type ListedDeal, readDeals } from "./deal-file.ts";
import { cpuMs, decidedWithin, solveTimed, type Timed } from "./timed.ts";

const USAGE = "Usage: npm run bench:solver -- FILE [--seconds 1] [--cpu]";

function readArguments(): { deals: ListedDeal[]; limitMs: number; cpu: boolean } {
  try {
    const options = { seconds: { type: "string", default: "1" }, cpu: { type: "boolean", default: false } } as const;
    const { values, positionals } = parseArgs({ allowPositionals: true, options });
    const [file, extra] = positionals;
    if (!file || extra) throw new Error("Name one file of deals.");
    if (!(Number(values.seconds) > 0)) throw new Error("--seconds takes a number above 0.");
    // npm runs a script in the package's folder, and tells where it was called from.
    const deals = readDeals(readFileSync(resolve(process.env.INIT_CWD ?? "", file), "utf8"));
    return { deals, limitMs: Number(values.seconds) * 1000, cpu: values.cpu };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

function summary(results: Timed[], limitMs: number): string {
  const counts = ["winnable", "unwinnable", "unknown"].map(
    (name) => `${results.filter(({ verdict }) => verdict === name).length} ${name}`,
  );
  const decided = [limitMs / 10, limitMs].map(
    (ms) => `${(decidedWithin(results, ms) * 100).toFixed(1)}% within ${ms / 1000} s`,
  );
  const median = results.map(({ ms }) => ms).sort((a, b) => a - b)[results.length >> 1] ?? 0;
  return `${results.length} deals: ${counts.join(", ")}. Decided: ${decided.join(", ")}. Median ${median.toFixed(1)} ms.`;
}

const { deals, limitMs, cpu } = readArguments();
const results = deals.map((deal) => {
  const result = solveTimed(deal, limitMs, cpu ? cpuMs : () => performance.now());
  console.log(result.verdict);
  return { ...deal, ...result };
});

for (const [draw, group] of [1, 3].map((draw) => [draw, results.filter((each) => each.draw === draw)] as const)) {
  if (group.length > 0) console.error(`Draw ${draw}, ${summary(group, limitMs)}`);
}
const disputed = results.flatMap(({ verdict, answer }, index) =>
  verdict !== "unknown" && answer?.endsWith("winnable") && answer !== verdict ? [index + 1] : [],
);
console.error(
  `Verdicts that differ from the file's: ${disputed.length > 0 ? `deals ${disputed.join(", ")}` : "none"}.`,
);
console.error(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
