import { join } from "node:path";
import { temporaryFolder } from "../support/folder.ts";
import { upgradeSuite } from "./upgrade-suite.ts";

upgradeSuite(async () => join(temporaryFolder(), "roost.sqlite"));
