import { EventEmitter } from "node:events";
import { FairSlots } from "../../net/fair-slots.ts";
import type { Coordinator } from "./coordinator.ts";
import { SerialRuns } from "./serial-runs.ts";

/** For a process that has its database to itself. */
export function localCoordinator(): Coordinator {
  const workers = new Map<string, SerialRuns>();
  const slots = new Map<string, FairSlots>();
  const topics = new EventEmitter().setMaxListeners(0);

  return {
    work(botId, drain) {
      const runs = new SerialRuns(drain);
      workers.set(botId, runs);
      return () => {
        workers.delete(botId);
        return runs.idle();
      };
    },
    schedule(botId, dialogId, delayMs) {
      const start = () => workers.get(botId)?.request(dialogId);
      if (delayMs) setTimeout(start, delayMs).unref();
      else start();
    },
    lead(_name, duty) {
      const controller = new AbortController();
      const finished = duty(controller.signal);
      return () => {
        controller.abort();
        return finished;
      };
    },
    term: () => 0,
    publish: (topic, payload) => void topics.emit(topic, payload),
    subscribe(topic, listener) {
      topics.on(topic, listener);
      return () => void topics.off(topic, listener);
    },
    withSlot({ name, limit, owner }, request) {
      if (!slots.has(name)) slots.set(name, new FairSlots());
      return (slots.get(name) as FairSlots).run(owner, limit, request);
    },
    async close() {},
  };
}
