import { execFileSync } from "node:child_process";
import { atMost, type Section } from "../support/section.ts";

const files: Section = {
  name: "files",
  async *run() {
    const printed = execFileSync(process.execPath, ["--import=tsx", "bench/files/press.ts"], { encoding: "utf8" });
    const names = printed.trim().split("\n");
    const what = "Source files in which code runs during one CuBirds press";
    yield { what, result: `${names.length}`, target: atMost(names.length, 41) };
    yield { what: "Those files", result: names.map((name) => `\`${name}\``).join(", ") };
  },
};

export const FILES_SECTIONS = [files];
