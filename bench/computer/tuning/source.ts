import type { Model } from './trainer.js';

function table(rows: Readonly<Record<string, readonly number[]>>, digits: number): string {
  const lines = Object.entries(rows).map(([name, row]) => {
    const key = /^\d/.test(name) ? `'${name}'` : name;
    return `  ${key}: [${row.map((weight) => Number(weight.toFixed(digits))).join(', ')}],\n`;
  });
  return `{\n${lines.join('')}}`;
}

/** The text of `src/games/assault/computer/tuned.ts`. */
export function sourceOf({ weights, terms, leanings }: Model): string {
  return `// Found by self-play, and written by bench/computer/tuning/main.ts. Each type says what its columns mean.
import type { Leanings } from './armies.js';
import type { Weights } from './judgement/features.js';
import type { TermWeights } from './search/terms.js';

export const TUNED_WEIGHTS: Weights = ${table(weights, 2)};

export const TUNED_TERMS: TermWeights = ${table(terms, 3)};

export const TUNED_LEANINGS: Leanings = ${table(leanings, 1)};
`;
}
