// The process in which one contender runs, so that the fakes' CPU is not counted as its own.
const [module = "", setup = ""] = process.argv.slice(2);
const { start } = await import(module);
process.send?.(await start(JSON.parse(setup)));

process.on("message", (request) => {
  if (request === "collect") globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send?.({ cpuMs: (user + system) / 1000, rssMb: rss / 2 ** 20, heapMb: heapUsed / 2 ** 20 });
});
process.on("disconnect", () => process.exit());

export {};
