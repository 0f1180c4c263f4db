import { simulate } from "./simulation.ts";

const games = Number(process.argv[2] ?? 10_000);
if (!Number.isInteger(games) || games < 1) {
  console.error("Give the number of games as a whole number, such as 10000.");
  process.exit(2);
}

const { changes, seen, unseen, wins } = simulate(games);
const counts = (kind: string): [string, number][] => [...seen].filter(([name]) => name.startsWith(kind));

console.log(`All ${games} games ended. In ${changes} changes no purse was negative, and every transfer balanced.`);
const stops = counts("tile").map(([, count]) => count);
console.log(`Tiles stopped on: ${stops.length}, the rarest ${Math.min(...stops)} times.`);
for (const kind of ["event", "duel", "minigame"])
  console.log(
    `Each ${kind}: ${counts(kind)
      .map(([name, count]) => `${name.split(" ")[1]} ${count}`)
      .join(", ")}.`,
  );

console.log("\n| Players | Games | Win share by seat | By order of play |\n|---|---|---|---|");
for (const [seats, { games, bySeat, byOrder }] of wins) {
  const shares = (won: number[]): string => won.map((count) => `${((100 * count) / games).toFixed(1)}%`).join(", ");
  console.log(`| ${seats} | ${games} | ${shares(bySeat)} | ${shares(byOrder)} |`);
}
if (unseen.length > 0) {
  console.error(`\nNever seen: ${unseen.join(", ")}.`);
  process.exit(1);
}
