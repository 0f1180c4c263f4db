// Makes the types of the message catalogues, and fails if anything is wrong in them.
import { writeFileSync } from "node:fs";
import { problemsIn, typesOf } from "./catalogues.ts";

writeFileSync("src/texts/messages.generated.ts", typesOf("locales"));

for (const problem of problemsIn("locales")) {
  console.error(`locales/${problem}`);
  process.exitCode = 1;
}
