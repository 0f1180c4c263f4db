import { createHash, randomBytes } from "node:crypto";
import type { Seed } from "./chance.ts";

const words = (bytes: Buffer): Seed => [0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset));

export const secretSeed = (): Seed => words(randomBytes(16));

/** The same seed for the same name, for runs that must be repeatable. */
export const namedSeed = (name: string | number): Seed => words(createHash("sha256").update(String(name)).digest());
