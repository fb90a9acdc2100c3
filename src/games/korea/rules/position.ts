import type { Result } from '../../../kit/rules.js';
import { roundOf as roundIn } from '../../../kit/sides.js';
import type { CombatResult, Odds } from './battles/combat.js';
import type { Square } from './map.js';
import type { Owners } from './theatre.js';
import { moverIn, opposite, type Side, type Unit, type UnitId } from './units.js';

export type Move =
  /** `path` leaves out the square that the unit stands on. */
  | { readonly kind: 'march'; readonly unit: UnitId; readonly path: readonly Square[] }
  | { readonly kind: 'sail' | 'fly'; readonly unit: UnitId; readonly to: Square }
  /** Ends the unit's movement. It is needed only across a river, and elsewhere it guides the proposed division. */
  | { readonly kind: 'attack'; readonly unit: UnitId; readonly target: UnitId };

export interface Battle {
  readonly attackers: readonly UnitId[];
  readonly defenders: readonly UnitId[];
}

export interface Retreat {
  readonly unit: UnitId;
  readonly path: readonly [via: Square, to: Square];
}

export type KoreaAction =
  /** Makes all of the moves in order, or none of them. */
  | { readonly type: 'move'; readonly moves: readonly Move[] }
  | { readonly type: 'cancel'; readonly count: number }
  /** Makes any last moves, and ends the turn if no unit is next to an enemy. */
  | { readonly type: 'done'; readonly moves?: readonly Move[] }
  | { readonly type: 'divide'; readonly battles: readonly Battle[] }
  /** `battle` is an index among the battles still to be fought. */
  | { readonly type: 'fight'; readonly battle: number }
  /** Fights what is left, in order, with the attacker's choices made by default. */
  | { readonly type: 'fight-all' }
  /** Retreats some or all of the units that must, in order. */
  | { readonly type: 'retreat'; readonly retreats: readonly Retreat[] }
  | { readonly type: 'lose'; readonly units: readonly UnitId[] }
  /** Takes the default for the pending choice. */
  | { readonly type: 'accept' }
  /** Leaves all of this side's remaining choices in the turn to the defaults. */
  | { readonly type: 'pass' };

/** A move of this turn, with what cancelling it restores. */
export interface MadeMove {
  readonly move: Move;
  readonly before: Unit;
  /** The cities' owners before the move, or null if it did not change them. */
  readonly owners: Owners | null;
  /** Moves that were made by one action share this. */
  readonly batch: number;
}

export type PendingChoice =
  | { readonly kind: 'retreat'; readonly side: Side; readonly units: readonly UnitId[] }
  | {
      readonly kind: 'exchange';
      readonly side: Side;
      readonly units: readonly UnitId[];
      readonly owed: number;
    };

export interface FoughtBattle extends Battle {
  /** The battle's number in the division, from 1. It is given only if the battle was fought out of order. */
  readonly number?: number;
  /** Where the first defender stood. */
  readonly at: Square;
  readonly odds: Odds;
  /** This is null when the odds were off the table. */
  readonly die: number | null;
  readonly outcome: CombatResult;
  readonly lost: readonly UnitId[];
}

/** What one side did in a turn. */
export interface TurnSummary {
  readonly turn: number;
  /** Each unit that moved, with the square that it set out from. */
  readonly moved: readonly (readonly [UnitId, Square])[];
  readonly sailed: number;
  readonly flown: number;
  readonly fought: readonly FoughtBattle[];
  /** The cities that changed hands. */
  readonly taken: readonly { readonly city: number; readonly by: Side }[];
}

/** Everything that the players know, which is everything but the dice to come. */
export interface Position {
  readonly scenario: string;
  readonly asksRetreats: boolean;
  /** Counts half-turns from 0, so Blue's are even. */
  readonly turn: number;
  readonly phase: 'moves' | 'battles';
  /** The units that have not been eliminated, in order of id. */
  readonly units: readonly Unit[];
  /** A contested city keeps its owner here, though nobody controls it. */
  readonly owners: Owners;
  readonly ownersAtStart: Owners;
  readonly made: readonly MadeMove[];
  /** The battles still to be fought. */
  readonly battles: readonly Battle[];
  readonly fought: readonly FoughtBattle[];
  /** What the last battle still waits for. */
  readonly choice: PendingChoice | null;
  /** The sides whose choices are made by default for the rest of this turn. */
  readonly byDefault: readonly Side[];
  /** The side that ended its last turn in control of all its enemy's cities. */
  readonly holder: Side | null;
  /** The last two turns, oldest first. */
  readonly accounts: readonly TurnSummary[];
  readonly result: Result<Side> | null;
}

export interface KoreaView extends Position {
  readonly viewer: Side | 'public' | 'all';
}

export const moverOf = ({ turn }: Pick<Position, 'turn'>): Side => moverIn(turn);
export const defenderOf = (position: Pick<Position, 'turn'>): Side => opposite(moverOf(position));
/** The turn as players count it: from 1, with Blue's and Red's sharing a number. */
export const roundOf = ({ turn }: Pick<Position, 'turn'>): number => roundIn(turn);

/** Gives each of a turn's battles, in the order fought, the number that it had in the division. */
export function numberFought(fought: readonly FoughtBattle[]): Required<FoughtBattle>[] {
  return fought.map((battle, index) => ({ ...battle, number: battle.number ?? index + 1 }));
}

/** The number of each battle that is still to be fought. Fighting one leaves the others' numbers alone. */
export function battleNumbers({ battles, fought }: Pick<Position, 'battles' | 'fought'>): number[] {
  const used = numberFought(fought).map(({ number }) => number);
  const all = Array.from({ length: battles.length + fought.length }, (_, index) => index + 1);
  return all.filter((number) => !used.includes(number));
}

export function awaitedIn(position: Position): Side | null {
  return position.result ? null : (position.choice?.side ?? moverOf(position));
}
