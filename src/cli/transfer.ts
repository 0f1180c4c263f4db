import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, SetupError } from "../setup-error.ts";
import { backendAt, isPostgres } from "../store/backend.ts";
import { copyDatabase, type Progress } from "../store/copy.ts";

/** A line for each tenth, which reads well in a terminal and in a log. */
function showProgress(): Progress {
  let shown = 0;
  return (copied, total) => {
    const tenths = Math.floor((10 * copied) / total);
    if (tenths > shown) console.error(`${10 * tenths}%: ${copied} of ${total} records`);
    shown = tenths;
  };
}

function checkFile(file: string, database: string): void {
  if (isPostgres(file)) throw new SetupError("A backup is a file. The database is named by DATABASE_URL.");
  if (resolve(file) === resolve(database)) throw new SetupError(`${file} is the database itself: name another file.`);
}

/** The file appears only once it is whole. */
export async function backup(database: string, file: string, replace: boolean): Promise<void> {
  checkFile(file, database);
  if (existsSync(file) && !replace) throw new SetupError(`${file} exists: choose another name, or add --replace.`);
  const unwritable = (error: unknown): never => {
    throw new SetupError(`Cannot write ${file} (${messageOf(error)}): choose a file in a writable folder.`);
  };
  const folder = await mkdir(dirname(file), { recursive: true })
    .then(() => mkdtemp(`${file}.partial-`))
    .catch(unwritable);
  try {
    const partial = join(folder, "backup.sqlite");
    const source = await backendAt(database);
    const records = await copyDatabase(source, await backendAt(partial), true, showProgress());
    await rename(partial, file).catch(unwritable);
    console.log(`Saved ${records} records from ${source.name} in ${file}.`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function restore(database: string, file: string, replace: boolean): Promise<void> {
  checkFile(file, database);
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);
  const target = await backendAt(database);
  const records = await copyDatabase(await backendAt(file), target, replace, showProgress());
  console.log(`Restored ${records} records from ${file} into ${target.name}.`);
}
