import { useDocumentVisibility } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { addressOf } from "../api/client.ts";
import { refresh } from "../api/hooks.ts";

const LISTS_EVERY_MS = 1000;
const RECONNECT_MS = 3000;

/** Keeps the screen up to date with a bot's dialogs and settings. True while the server cannot be heard. */
export function useLiveUpdates(bot: string): boolean {
  const [isCut, setCut] = useState(false);
  // A browser has only six connections to a server, so tabs in the background give theirs up.
  const isVisible = useDocumentVisibility() === "visible";

  useEffect(() => {
    if (!isVisible) return;
    let source: EventSource;
    let lists: number | undefined;
    let retry: number | undefined;

    function refreshLists() {
      lists = undefined;
      void refresh("GET /api/bots/:bot/dialogs");
      void refresh("GET /api/bots/:bot");
    }

    function connect() {
      source = new EventSource(addressOf("GET /api/bots/:bot/live", { bot }));
      source.addEventListener("dialog", ({ data }) => {
        void refresh("GET /api/bots/:bot/dialogs/:dialog", { dialog: JSON.parse(data).id });
        lists ??= window.setTimeout(refreshLists, LISTS_EVERY_MS);
      });
      source.addEventListener("bot", () => refresh());
      source.onopen = () => {
        setCut(false);
        void (retry ? refresh() : refresh("GET /api/bots/:bot/dialogs/:dialog"));
        refreshLists();
      };
      // A browser gives up for good after an error status, which a proxy sends while the server restarts.
      source.onerror = () => {
        source.close();
        setCut(true);
        void refresh("GET /api/session");
        retry = window.setTimeout(connect, RECONNECT_MS);
      };
    }

    connect();
    return () => {
      source.close();
      clearTimeout(lists);
      clearTimeout(retry);
    };
  }, [bot, isVisible]);

  return isCut;
}
