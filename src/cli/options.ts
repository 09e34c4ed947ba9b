import { InvalidArgumentError, Option } from "commander";

/** A flag that is also an environment variable: `--public-url` is `SDELANO_PUBLIC_URL`. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`SDELANO_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export const dataFlag = () =>
  flag("--data <folder>", "where the SQLite database and keys are kept").default(".sdelano");
export const databaseFlag = () => flag("--database <url>", "a PostgreSQL URL, for several machines");
