import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { MaxMessage } from "../../src/testing/fake-max.ts";
import { startPostgres } from "../../test/support/postgres-server.ts";
import { clientsOf, type Visit } from "./clients.ts";
import { dice as seeded } from "./dice.ts";
import { Member } from "./fleet.ts";
import { ERRANDS, orderIn, type Services, startServices } from "./services.ts";

const FREEZE_MS = 9000;
const OUTAGE_MS = 6000;

export interface FaultPlan {
  database: "sqlite" | "postgres";
  turns: number;
  kills: number;
  /** How many times a process is frozen and, on PostgreSQL, the database is restarted. */
  outages: number;
  clients: number;
  seed: number;
}

function hasCopies(messages: MaxMessage[]): boolean {
  // The first state of each: a pressed question is rewritten.
  const sent = messages.filter((message) => messages.find(({ mid }) => mid === message.mid) === message);
  return new Set(sent.map(({ text, buttons }) => JSON.stringify([text, buttons]))).size < sent.length;
}

/** The verdict, from the fakes' own records. Each list holds order numbers. */
function judge(visits: Visit[], { effects, max }: Services) {
  const writes = visits.filter(({ errand }) => errand !== ERRANDS[0]);
  const doneAt = ({ order }: Visit) => effects.get(order)?.[0] ?? Number.POSITIVE_INFINITY;
  const about = new Map<number, MaxMessage[]>();
  for (const message of max.shown)
    about.set(orderIn(message.text), [...(about.get(orderIn(message.text)) ?? []), message]);
  const told = (visit: Visit, words: string) =>
    (about.get(visit.order) ?? []).filter(({ text }) => text.includes(words));
  const toldDone = (visit: Visit) =>
    [visit.errand.done, "Выполнено", "операция прошла"].flatMap((words) => told(visit, words));
  const orders = (found: Visit[]) => found.map(({ order }) => order);

  return {
    unanswered: orders(visits.filter(({ answered }) => !answered)),
    doubled: orders(writes.filter(({ order }) => (effects.get(order)?.length ?? 0) > 1)),
    unconfirmed: orders(
      writes.filter(
        (visit) =>
          "confirm" in visit.errand &&
          effects.has(visit.order) &&
          !(visit.choice?.accepted && visit.choice.at <= doneAt(visit)),
      ),
    ),
    falselyDone: orders(writes.filter((visit) => toldDone(visit).some(({ at }) => at < doneAt(visit)))),
    falselyNotDone: orders(
      writes.filter((visit) => effects.has(visit.order) && told(visit, "операция не прошла").length > 0),
    ),
    sentTwice: orders(visits.filter((visit) => hasCopies(told(visit, "")))),
    counts: {
      turns: visits.length,
      writes: writes.length,
      carriedOut: effects.size,
      toldUnknown: writes.filter((visit) => told(visit, "Пока неизвестно").length > 0).length,
    },
  };
}

export async function faultRun(plan: FaultPlan) {
  const dice = seeded(plan.seed);
  const services = await startServices(dice);
  const postgres = plan.database === "postgres" ? await startPostgres() : undefined;
  const folder = mkdtempSync(join(tmpdir(), "sdelano-faults-"));
  writeFileSync(join(folder, "bot.yaml"), JSON.stringify(services.document));
  const args = [folder, "--data", join(folder, "data"), "--public-url", "https://bots.example", "--log-level", "warn"];
  if (postgres) args.push("--database", await postgres.newDatabase());
  const fleet = Array.from({ length: postgres ? 3 : 1 }, () => new Member(args));
  const clients = clientsOf(services, fleet, dice);

  const reach = async (share: number) => {
    while (clients.visits.length < share * plan.turns) await sleep(5);
    await sleep(dice.roll() * 50);
  };
  async function wreakHavoc(): Promise<void> {
    const outageEvery = Math.floor(plan.kills / plan.outages);
    for (let kill = 1; kill <= plan.kills; kill++) {
      await reach(kill / (plan.kills + 1));
      if (kill % outageEvery === Math.floor(outageEvery / 2)) {
        await dice.pick(fleet).freeze(FREEZE_MS);
        await postgres
          ?.stop()
          .then(() => sleep(dice.roll() * OUTAGE_MS))
          .then(postgres.start);
      }
      const victim = dice.pick(fleet);
      await victim.kill();
      await victim.start();
      clients.allow((kill + 1.5) / (plan.kills + 1));
    }
  }

  try {
    await Promise.all(fleet.map((member) => member.start()));
    while (services.max.subscriptions.length === 0) await sleep(50);
    clients.allow(1.5 / (plan.kills + 1));
    await Promise.all([clients.run(plan.turns, plan.clients), wreakHavoc()]);
    const { counts, ...verdict } = judge(clients.visits, services);
    const crashes = fleet.filter((member) => member.crashes > 0).map(({ log }) => log);
    return { counts: { ...counts, kills: plan.kills, serviceFaults: services.faults.injected }, ...verdict, crashes };
  } finally {
    await Promise.all(fleet.map((member) => member.kill()));
    await Promise.all([services.close(), postgres?.close()]);
    rmSync(folder, { recursive: true });
  }
}
