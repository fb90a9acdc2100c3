import { z } from 'zod';
import type { Dice } from '../rules.js';

export const rollsSchema = z
  .string('it must be rolls in one pair of quotes, such as "3 17 6"')
  .regex(/^[\d\s,]*$/, 'it must hold only whole numbers and spaces');

interface WrittenRolls {
  /** Gives the rolls in order, and 1 for any that is missing or impossible. */
  readonly dice: Dice;
  /** Call after the step is played. Says what is wrong, unless the step used exactly these rolls. */
  fault(): string | null;
}

/** The rolls that a record gives for one step, such as `3 17 6`. */
export function writtenRolls(written: string): WrittenRolls {
  const rolls = (written.match(/\d+/g) ?? []).map(Number);
  let misfit: string | null = null;
  let used = 0;
  return {
    dice(_number, faces) {
      const roll = rolls[used++];
      if (roll !== undefined && roll >= 1 && roll <= faces) return roll;
      misfit ??=
        roll === undefined
          ? `It needs more rolls than the ${rolls.length} given.`
          : `Its roll ${used} is ${roll}, on a die of 1 to ${faces}.`;
      return 1;
    },
    fault: () =>
      misfit ?? (used < rolls.length ? `It uses only ${used} of the ${rolls.length} rolls given.` : null),
  };
}
