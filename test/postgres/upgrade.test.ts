import { afterAll } from "vitest";
import { upgradeSuite } from "../store/upgrade-suite.ts";
import { startCluster } from "./cluster.ts";

const cluster = await startCluster();
afterAll(cluster.remove);

upgradeSuite(cluster.newDatabase);
