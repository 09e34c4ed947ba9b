import type { Command } from "commander";
import { databaseFlag, dataFlag } from "./options.ts";

export function addStoreCommands(program: Command): void {
  program
    .command("backup")
    .description("copy the database and keys into a new folder; the server may be running")
    .argument("<folder>", "the folder to make")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .action(async (folder: string, options: { data: string; database?: string }) => {
      const { backUp, DUMP_FILE } = await import("../store/backup.ts");
      await backUp(folder, options);
      const restore = options.database
        ? `pg_restore --no-owner --dbname <an empty database> ${folder}/${DUMP_FILE}`
        : `sdelano serve --data <a copy of ${folder}>`;
      console.log(`Backed up to ${folder}. To restore: ${restore}`);
    });

  program
    .command("move")
    .description("copy a stopped SQLite installation into an empty PostgreSQL database")
    .addOption(dataFlag())
    .addOption(databaseFlag().makeOptionMandatory())
    .action(async ({ data, database }: { data: string; database: string }) => {
      const { moveToPostgres } = await import("../store/move.ts");
      const rows = Object.values(await moveToPostgres(data, database)).reduce((sum, count) => sum + count, 0);
      console.log(
        `Copied ${rows} rows. Start the server with --database, and with SDELANO_SECRET_KEY set to the content of ${data}/secret.key if that file exists.`,
      );
    });
}
