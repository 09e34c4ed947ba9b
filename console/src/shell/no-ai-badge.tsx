import { Badge } from "@mantine/core";
import { NO_AI } from "../words/format.ts";
import { useBot } from "./context.ts";

export function NoAiBadge() {
  const { checklist, status } = useBot();
  if (checklist.model || status !== "running") return null;
  return <Badge color="gray">{NO_AI}</Badge>;
}
