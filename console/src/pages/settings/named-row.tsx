import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Hint } from "../../parts/page.tsx";

/** A file, a person or a key, with what can be done to it. */
export function NamedRow({ name, about, children }: { name: string; about: string; children?: ReactNode }) {
  return (
    <Group component="li" gap="xs" py="xs">
      <Stack gap={0} flex="1 1 150px" miw={0}>
        <Text size="sm" fw={500} className="plain-text">
          {name}
        </Text>
        <Hint>{about}</Hint>
      </Stack>
      {children}
    </Group>
  );
}
