import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { SetupError } from "../setup-error.ts";
import { copyDatabase, inTenths, saveCopy } from "../store/copy.ts";
import { isPostgres } from "../store/database.ts";
import { databaseAt } from "../store/open.ts";

function checkFile(file: string, database: string): void {
  if (isPostgres(file)) throw new SetupError("A backup is a file. The database is named by DATABASE_URL.");
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  if (real(file) === real(database)) throw new SetupError(`${file} is the database itself: name another file.`);
}

export async function backup(database: string, file: string, replace: boolean): Promise<void> {
  checkFile(file, database);
  if (existsSync(file) && !replace) throw new SetupError(`${file} exists: choose another name, or add --replace.`);
  const source = await databaseAt(database);
  const records = await saveCopy(source, file, inTenths(console.error));
  console.log(`Saved ${records} records from ${source.name} in ${file}.`);
}

export async function restore(database: string, file: string, replace: boolean): Promise<void> {
  checkFile(file, database);
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);
  const target = await databaseAt(database);
  const records = await copyDatabase(await databaseAt(file), target, replace, inTenths(console.error));
  console.log(`Restored ${records} records from ${file} into ${target.name}.`);
}
