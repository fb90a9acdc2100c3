import { ARMY, countLeft, PIECE_TYPES, type PieceType, type Setup } from '../rules/pieces.js';

/** An army that is being placed, in setup order. An empty hex is null. */
export type Draft = readonly (PieceType | null)[];
type Random = (bound: number) => number;

export const EMPTY_DRAFT: Draft = ARMY.map(() => null);
const ROW_LENGTH = ARMY.length / 2;

export const NAMED_SETUPS = [
  {
    name: 'Broad front',
    idea: 'A general, scout and tank on each wing; snipers guard the middle',
    written: '3I SC 4G TK 2I 3I TK 5G SC 2I 4I 1I SN 2G SN 3G SN 1I 1G 4I',
  },
  {
    name: 'Left hook',
    idea: 'Both tanks and the top generals strike down the left',
    written: 'TK 5G SC 4G TK 3G 2I SC 1I 3I 4I 2G SN 3I 4I 2I SN 1I 1G SN',
  },
  {
    name: 'Spearhead',
    idea: 'The strongest pieces drive through the centre',
    written: '2I 3I SC TK 5G 4G TK SC 3I 2I 1G 1I SN 4I 3G 2G SN 4I SN 1I',
  },
  {
    name: 'Ambush',
    idea: 'Snipers and bait go first, while generals hold every objective',
    written: 'TK 1I SN SC 2I SN SC 1I SN TK 1G 3I 3G 4I 5G 2I 4G 4I 2G 3I',
  },
] as const;

/** The pieces that matter most come first, so that the rest can be left to chance. */
const PLACING_ORDER: readonly PieceType[] = [
  ...PIECE_TYPES.filter((type) => !type.endsWith('I')),
  ...PIECE_TYPES.filter((type) => type.endsWith('I')),
];

export function nextToPlace(draft: Draft): PieceType | null {
  return PLACING_ORDER.find((type) => countLeft(type, draft) > 0) ?? null;
}

export function isComplete(draft: Draft): draft is Setup {
  return !draft.includes(null);
}

export function swapPlaces<T>(army: readonly T[], first: number, second: number): T[] {
  const [a, b] = [army[first], army[second]];
  return a === undefined || b === undefined ? [...army] : army.with(first, b).with(second, a);
}

/** Fills the empty hexes by chance, with tanks and scouts in front where there is room. */
export function fillDraft(draft: Draft, random: Random): Draft {
  const army = [...draft];
  const leaders: PieceType[] = ['TK', 'SC'];
  for (const type of [...leaders, ...PIECE_TYPES]) {
    while (countLeft(type, army) > 0) {
      const free = army.flatMap((piece, index) => (piece === null ? [index] : []));
      const front = free.filter((index) => index < ROW_LENGTH);
      const choices = leaders.includes(type) && front.length > 0 ? front : free;
      army[choices[random(choices.length)] ?? 0] = type;
    }
  }
  return army;
}

/** Swaps neighbours within each row, so that the plan stays but knowing the original setup misleads. */
export function varySetup(setup: Setup, random: Random): Setup {
  let army = setup;
  for (const rowStart of [0, ROW_LENGTH]) {
    const pairs = [0, 1, 2, 3].map((pair) => rowStart + 2 * pair);
    const shift = random(3);
    pairs.splice(random(pairs.length), 1);
    for (const left of pairs) army = swapPlaces(army, left + shift, left + shift + 1);
  }
  return army;
}
