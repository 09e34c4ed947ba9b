import { Group, Paper, Text } from "@mantine/core";
import { useState } from "react";
import { Hint } from "../../parts/page.tsx";
import { shortDay } from "../../words/format.ts";

const HEIGHT = 64;

interface ChartProps {
  title: string;
  color: string;
  total?: number;
  days: { day: string; value?: number }[];
  format: (value: number) => string;
}

/** A figure for the period over a bar for each day. Pointing at a bar shows that day's. */
export function BarChart({ title, color, total, days, format }: ChartProps) {
  const [pointed, setPointed] = useState<number>();
  const highest = Math.max(...days.map(({ value = 0 }) => value)) || 1;
  const show = (value?: number) => (value === undefined ? "—" : format(value));
  const day = pointed === undefined ? undefined : days[pointed];
  const spoken = days.filter(({ value }) => value).map((one) => `${shortDay(one.day)}: ${show(one.value)}`);
  return (
    <Paper component="section" aria-label={title} withBorder p="md">
      <Text size="sm" c="dimmed">
        {title}
      </Text>
      <Group gap="xs" align="baseline" mb="xs">
        <Text fz={26} fw={650}>
          {show(day ? day.value : total)}
        </Text>
        {day && <Hint>{shortDay(day.day)}</Hint>}
      </Group>
      <svg
        role="img"
        aria-label={spoken.join("; ") || "—"}
        viewBox={`0 0 ${days.length} ${HEIGHT}`}
        width="100%"
        height={HEIGHT}
        preserveAspectRatio="none"
        onPointerLeave={() => setPointed(undefined)}
      >
        {days.map(({ day: date, value = 0 }, place) => {
          const height = Math.max(2, (value / highest) * HEIGHT);
          return (
            <g key={date} onPointerEnter={() => setPointed(place)} opacity={day && place !== pointed ? 0.45 : 1}>
              <rect x={place} width={1} height={HEIGHT} fill="transparent" />
              <rect
                x={place + 0.14}
                y={HEIGHT - height}
                width={0.72}
                height={height}
                fill={value ? `var(--mantine-color-${color}-5)` : "var(--line-color)"}
              />
            </g>
          );
        })}
      </svg>
      <Group justify="space-between">
        {[...days.slice(0, 1), ...days.slice(-1)].map((end) => (
          <Hint key={end.day}>{shortDay(end.day)}</Hint>
        ))}
      </Group>
    </Paper>
  );
}
