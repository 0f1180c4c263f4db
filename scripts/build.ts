import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });

await Promise.all([
  build({
    entryPoints: ["src/main.ts", "src/**/worker.ts"],
    outbase: "src",
    outdir: "dist",
    bundle: true,
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
  }),
  build({
    entryPoints: ["src/**/page/index.html", "src/**/page/icon.svg"],
    loader: { ".html": "copy", ".svg": "copy" },
    outbase: "src",
    outdir: "dist",
  }),
  build({
    entryPoints: ["src/**/page/main.tsx"],
    loader: { ".woff2": "file", ".svg": "file" },
    outbase: "src",
    outdir: "dist",
    bundle: true,
    assetNames: "assets/[name]-[hash]",
    minify: true,
    format: "esm",
    target: "es2022",
  }),
]);
