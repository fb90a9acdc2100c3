import { createHash } from 'node:crypto';
import type { Game } from '../../kit/game.js';
import type { Lesson } from '../../kit/lesson.js';

const fingerprints = new WeakMap<Lesson, Buffer>();

/** The learner's seat is named after the game, so that its controls still tell the game once the lesson is deleted. */
export function learnerSeatOf({ id }: Game): string {
  return `learn-${id}`;
}

/** Changes when a release changes the lesson. A lesson has its own dice, so this is stored in place of their seed. */
export function fingerprintOf({ rules }: Game, lesson: Lesson): Buffer {
  const known = fingerprints.get(lesson);
  if (known) return known;
  const parts = [rules.version, rules.stateVersion, lesson.start(), lesson];
  const json = JSON.stringify(parts, (_, value) => (typeof value === 'function' ? String(value) : value));
  const fingerprint = createHash('sha256').update(json).digest();
  fingerprints.set(lesson, fingerprint);
  return fingerprint;
}
