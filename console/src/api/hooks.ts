import { notifications } from "@mantine/notifications";
import {
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { explainError } from "../words/errors.ts";
import { api, type Call, RequestFailed } from "./client.ts";
import type { ResponseOf, Route } from "./types.ts";

export const hasCode = (error: unknown, code: RequestFailed["code"]) =>
  error instanceof RequestFailed && error.code === code;

/** An ended session brings up the sign-in form at the same address. */
function onError(error: Error): void {
  if (hasCode(error, "unauthorized")) void refresh("GET /api/session");
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  // The server may be on this very machine, so the browser's idea of being offline says nothing.
  defaultOptions: {
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && hasCode(error, "offline") },
    mutations: { networkMode: "always" },
  },
});

/** Asks again for what is on the screen: everything, one route, or those of its calls that have these parameters. */
export const refresh = (...key: [] | [Route] | [Route, object]): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: key });

interface ReadOptions<R extends Route> {
  enabled?: boolean;
  /** Shows the last answer while the next one loads. */
  keep?: boolean;
  pollMs?: (answer?: ResponseOf<R>) => number | false;
}

export function useApi<R extends Route>(route: R, call: Call<R>, { enabled, keep, pollMs }: ReadOptions<R> = {}) {
  return useQuery<ResponseOf<R>>({
    queryKey: [route, call],
    queryFn: ({ signal }) => api(route, call, signal),
    enabled,
    placeholderData: keep ? keepPreviousData : undefined,
    refetchInterval: pollMs && (({ state }) => pollMs(state.data)),
  });
}

type PagedRoute = { [R in Route]: "next" extends keyof ResponseOf<R> ? R : never }[Route];
type ItemOf<R extends Route> = ResponseOf<R> extends { items: (infer Item)[] } ? Item : never;

/** A list that comes page by page. Its `data` is the items so far. */
export function usePages<R extends PagedRoute>(route: R, call: Call<R>) {
  return useInfiniteQuery({
    queryKey: [route, call],
    initialPageParam: undefined as string | undefined,
    async queryFn({ pageParam: cursor, signal }) {
      const page: unknown = await api(route, { ...call, query: { ...call.query, cursor } }, signal);
      return page as { items: ItemOf<R>[]; next?: string };
    },
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
  });
}

const sayDone = (message: string) => notifications.show({ message, color: "teal", role: "status" });
export const sayFailed = (error: Error) =>
  notifications.show({ message: explainError(error), color: "red", autoClose: 10_000 });

interface ChangeOptions<Answer> {
  /** Said when it has worked. */
  done?: string;
  onDone?: (answer: Answer) => unknown;
  /** The form shows the error itself. */
  quiet?: boolean;
}

/** Changes something on the server, and then refreshes the screen. */
export function useChange<Input, Answer>(send: (input: Input) => Promise<Answer>, options: ChangeOptions<Answer> = {}) {
  return useMutation({
    mutationFn: send,
    async onSuccess(answer) {
      await options.onDone?.(answer);
      await refresh();
      if (options.done) sayDone(options.done);
    },
    onError(error) {
      if (options.quiet) return;
      sayFailed(error);
      // The cause is often that somebody else has acted first.
      void refresh();
    },
  });
}

export const useAction = <R extends Route>(route: R, options?: ChangeOptions<ResponseOf<R>>) =>
  useChange((call: Call<R>) => api(route, call), options);
