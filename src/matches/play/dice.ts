import { createHmac } from 'node:crypto';
import type { Dice } from '../../kit/rules.js';

/** A keyed hash, because a few public rolls would give away the seed of an ordinary generator. */
export function diceOf(seed: Buffer): Dice {
  return (number, faces) => {
    const digest = createHmac('sha256', seed).update(String(number)).digest('hex');
    return Number(BigInt(`0x${digest}`) % BigInt(faces)) + 1;
  };
}
