/** One measured figure. Those with no target only explain the others. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: string;
  readonly isMet?: boolean;
}

const COMPARISONS = {
  under: (value: number, limit: number) => value < limit,
  'at most': (value: number, limit: number) => value <= limit,
  'at least': (value: number, limit: number) => value >= limit,
  exactly: (value: number, limit: number) => value === limit,
};

export function noted(name: string, value: number, unit = ''): Figure {
  return { name, value, unit };
}

/** A figure with nothing behind it is NaN, and so misses. */
export function judged(figure: Figure, comparison: keyof typeof COMPARISONS, limit: number): Figure {
  const target = `${comparison} ${limit} ${figure.unit}`.trim();
  return { ...figure, target, isMet: COMPARISONS[comparison](figure.value, limit) };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function largest(values: readonly number[]): number {
  return percentile(values, 1);
}

export function formatFigure({ name, value, unit, target, isMet }: Figure): string {
  const digits = Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2;
  const verdict = target === undefined ? '' : `${isMet ? 'met   ' : 'MISSED'}  ${target}`;
  return `  ${name.padEnd(56)}${value.toFixed(digits).padStart(8)} ${unit.padEnd(4)} ${verdict}`.trimEnd();
}
