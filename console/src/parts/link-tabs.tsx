import { Group } from "@mantine/core";
import { Link, useLocation } from "wouter";

/** Tabs that are addresses, so that each can be linked to and the browser's Back works. */
export function LinkTabs({ label, tabs }: { label: string; tabs: Record<string, string> }) {
  const [here] = useLocation();
  return (
    <Group component="nav" aria-label={label} gap={2}>
      {Object.entries(tabs).map(([href, name]) => (
        <Link key={href} href={href} className="nav-item" aria-current={href === here ? "page" : undefined}>
          {name}
        </Link>
      ))}
    </Group>
  );
}
