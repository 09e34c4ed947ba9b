import { useSearchParams } from "wouter";

/** Filters that live in the address, so that they outlast Back and can be sent to a colleague. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const setFilter = (name: string, value: string | null) =>
    setParams(
      (old) => {
        const next = new URLSearchParams(old);
        if (value) next.set(name, value);
        else next.delete(name);
        return next;
      },
      { replace: true },
    );
  return [Object.fromEntries(params) as Partial<Record<string, string>>, setFilter] as const;
}
