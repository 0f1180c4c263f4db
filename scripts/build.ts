import { readdir, rm } from "node:fs/promises";
import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { FOLDERS, readCatalogue } from "../src/texts/files.ts";

const PAGES = (await readdir("src", { recursive: true })).filter((path) => basename(path) === "page");

/** A page cannot read `locales/`, so it carries the catalogues that its code names, in every language. */
async function buildPage(page: string): Promise<void> {
  const optionsWith = (names: string[]): BuildOptions => {
    const files = FOLDERS.flatMap((language) =>
      names.map((name) => [`${language}/${name}`, readCatalogue(language, name).replace(/^#.*\n/gm, "")]),
    );
    const contents = `const files = ${JSON.stringify(Object.fromEntries(files))};
      export const FOLDERS = ${JSON.stringify(FOLDERS)};
      export const readCatalogue = (language, name) => files[language + "/" + name] ?? "";`;
    return {
      entryPoints: [`src/${page}/index.html`, `src/${page}/main.tsx`],
      loader: { ".html": "copy", ".woff2": "file", ".svg": "file" },
      outbase: "src",
      outdir: "dist",
      bundle: true,
      assetNames: "assets/[name]-[hash]",
      minify: true,
      format: "esm",
      target: "es2022",
      plugins: [{ name: "texts", setup: (on) => on.onLoad({ filter: /texts.files\.ts$/ }, () => ({ contents })) }],
    };
  };
  const { outputFiles } = await build({ ...optionsWith([]), minify: false, write: false });
  const code = outputFiles.map(({ text }) => text).join("");
  await build(optionsWith([...code.matchAll(/\bcatalogue\d*\("([\w-]+)"\)/g)].map(([, name]) => name as string)));
}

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
  ...PAGES.map(buildPage),
]);
