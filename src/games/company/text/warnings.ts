import type { CompanyView } from '../rules/view.js';
import { isLastTurn } from './status.js';

/** Warns of what could swing or end the battle this turn. There is usually nothing. */
export function warningsOf(view: CompanyView): string[] {
  const isLast = view.stage === 'play' && view.forces.length === 1 && isLastTurn(view);
  return isLast ? ['⚠️ This is the last turn. The score then decides the battle.'] : [];
}
