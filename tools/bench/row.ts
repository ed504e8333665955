export interface Row {
  name: string;
  value: number;
  target: string;
  holds: boolean;
  note?: string;
}

export function atMost(limit: number, name: string, value: number, note?: string): Row {
  return { name, value, target: `≤ ${limit}`, holds: value <= limit, note };
}

export function atLeast(limit: number, name: string, value: number, note?: string): Row {
  return { name, value, target: `≥ ${limit}`, holds: value >= limit, note };
}
