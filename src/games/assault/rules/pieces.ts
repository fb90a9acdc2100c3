import { allow, type Checked, refuse } from '../../../lib/checked.js';

/** The types are listed strongest first. The sniper has no rank. */
export const PIECE_TYPES = ['5G', '4G', '3G', '2G', '1G', 'TK', '4I', '3I', '2I', '1I', 'SC', 'SN'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

export const PIECES: Record<PieceType, { readonly name: string; readonly count: number }> = {
  '5G': { name: 'General 5', count: 1 },
  '4G': { name: 'General 4', count: 1 },
  '3G': { name: 'General 3', count: 1 },
  '2G': { name: 'General 2', count: 1 },
  '1G': { name: 'General 1', count: 1 },
  TK: { name: 'Tank', count: 2 },
  '4I': { name: 'Infantry 4', count: 2 },
  '3I': { name: 'Infantry 3', count: 2 },
  '2I': { name: 'Infantry 2', count: 2 },
  '1I': { name: 'Infantry 1', count: 2 },
  SC: { name: 'Scout', count: 2 },
  SN: { name: 'Sniper', count: 3 },
};

/** Twenty pieces in the order of `HOME_HEXES`. */
export type Setup = readonly PieceType[];

export const ARMY: Setup = PIECE_TYPES.flatMap((type) => Array<PieceType>(PIECES[type].count).fill(type));

export function isPieceType(text: string): text is PieceType {
  return Object.hasOwn(PIECES, text);
}

export function countType(type: PieceType, pieces: readonly (PieceType | null)[]): number {
  return pieces.filter((piece) => piece === type).length;
}

/** How many of a type an army has beyond those listed. */
export function countLeft(type: PieceType, gone: readonly (PieceType | null)[]): number {
  return PIECES[type].count - countType(type, gone);
}

export function checkSetup(setup: Setup): Checked<Setup> {
  const list = (label: string, sign: 1 | -1): string[] => {
    const counts = PIECE_TYPES.map((type) => [type, sign * countLeft(type, setup)] as const).filter(
      ([, count]) => count > 0,
    );
    const items = counts.map(([type, count]) => (count > 1 ? `${type} ×${count}` : type));
    return items.length > 0 ? [`${label}: ${items.join(', ')}.`] : [];
  };
  const faults = [...list('Extra', -1), ...list('Missing', 1)];
  if (faults.length === 0) return allow(setup);
  const size =
    setup.length === ARMY.length
      ? 'That army has the wrong pieces.'
      : `An army is ${ARMY.length} pieces, not ${setup.length}.`;
  return refuse([size, ...faults].join(' '), 5);
}

export interface Fight {
  readonly attacker: PieceType;
  readonly defender: PieceType;
  readonly survivor: 'attacker' | 'defender' | null;
}

export function fightBetween(attacker: PieceType, defender: PieceType): Fight {
  if (attacker === defender || attacker === 'SN' || defender === 'SN') {
    return { attacker, defender, survivor: null };
  }
  const attackerWins = PIECE_TYPES.indexOf(attacker) < PIECE_TYPES.indexOf(defender);
  return { attacker, defender, survivor: attackerWins ? 'attacker' : 'defender' };
}
