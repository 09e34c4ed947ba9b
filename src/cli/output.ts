/** Keeps standard output for what the returned function prints. What a bot's own code logs goes to standard error. */
export function reserveOutput(): (text: string) => void {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return (text) => write(`${text.trimEnd()}\n`);
}
