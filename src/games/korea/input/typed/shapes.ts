import type { Shape } from '../../../../kit/typed/grammar.js';
import { skipUnits } from './groups.js';
import { scanTyped } from './respell.js';
import type { Scanner } from './scanner.js';
import { STEP } from './steps.js';
import { lacksUnit, seesTask } from './tasks.js';

export const CONFIRM = /^(?:confirm|ok(?:ay)?|yes|go|carry out)[, ]*$/;
export const DONE = /^(?:moves? done|done|end(?: (?:my )?(?:turn|moves))?)[, ]*$/;

export const isEnding = (scanner: Scanner): boolean => scanner.sees(CONFIRM) || scanner.sees(DONE);

/** Whatever follows units is taken for their task, since a place alone is one. */
export function shapeOf(text: string): Shape {
  const whole = scanTyped(text);
  const scanner = whole.copy(whole.rest.split(';')[0]);
  if (isEnding(scanner)) return 'ending';
  if (seesTask(scanner)) return lacksUnit(scanner) ? 'task' : 'whole';
  if (!skipUnits(scanner)) return scanner.sees(STEP) ? 'task' : 'unknown';
  return scanner.isDone ? 'names' : 'order';
}
