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

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The one for which `figure` is greatest. */
export function worstOf<Case>(cases: Case[], figure: (each: Case) => number): Case {
  return cases.reduce((one, other) => (figure(other) > figure(one) ? other : one));
}
