import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { parse } from "node:path";
import { build } from "esbuild";
import project from "../package.json" with { type: "json" };

/** Each would load hundreds of files, of which Roost uses a part. Together that costs 10 MB of memory. */
const BUNDLED = ["kysely", "openskill", "zod"];

await rm("dist", { recursive: true, force: true });

await Promise.all([
  build({
    entryPoints: ["src/main.ts", "src/**/worker.ts"],
    outbase: "src",
    outdir: "dist",
    bundle: true,
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    external: Object.keys(project.dependencies).filter((name) => !BUNDLED.includes(name)),
    platform: "node",
    format: "esm",
    target: "node20",
  }),
  build({
    entryPoints: ["src/playground/page/index.html"],
    loader: { ".html": "copy" },
    outbase: "src",
    outdir: "dist",
  }),
  build({
    entryPoints: ["src/playground/page/main.tsx"],
    loader: { ".woff2": "file", ".svg": "file" },
    outbase: "src",
    outdir: "dist",
    bundle: true,
    // Fontsource also lists each font in this older format, which no browser that runs the page would choose.
    external: ["*.woff"],
    assetNames: "assets/[name]-[hash]",
    minify: true,
    format: "esm",
    target: "es2022",
  }),
  // The live board loads one game's part at a time.
  build({
    entryPoints: [
      ...["main.tsx", "index.html", "icon.svg"].map((file) => ({
        in: `src/board/page/${file}`,
        out: parse(file).name,
      })),
      ...readdirSync("src/games")
        .map((game) => ({ in: `src/games/${game}/board/page.tsx`, out: game }))
        .filter((entry) => existsSync(entry.in)),
    ],
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
    outdir: "dist/board",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
  }),
]);
