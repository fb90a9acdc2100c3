/** One measured figure. Those with no target only explain the others. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: string;
  readonly isMet?: boolean;
  /** The same figure from the build that this one is compared with. */
  readonly other?: number;
  /** The target for `value` over `other`. */
  readonly leastRatio?: number;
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

/** Puts beside each figure the one of the same name from another build. */
export function compareWith(figures: readonly Figure[], others: readonly Figure[]): Figure[] {
  return figures.map((figure) => {
    const { name, value, leastRatio } = figure;
    const other = others.find((each) => each.name === name)?.value;
    if (other === undefined || leastRatio === undefined) return { ...figure, other };
    return {
      ...figure,
      other,
      target: `at least ${leastRatio}× the other's`,
      isMet: value / other >= leastRatio,
    };
  });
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

function formatNumber(value: number): string {
  return value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2).padStart(8);
}

export function formatFigure({ name, value, unit, target, isMet, other }: Figure): string {
  const beside = other === undefined ? '' : `other${formatNumber(other)}  `;
  const verdict = target === undefined ? '' : `${isMet ? 'met   ' : 'MISSED'}  ${target}`;
  return `  ${name.padEnd(62)}${formatNumber(value)} ${unit.padEnd(4)} ${beside}${verdict}`.trimEnd();
}
