import { type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { type Board, troopsOf, zoneOf } from './board.js';
import type { Fate, Incident, Movement, Party } from './events.js';
import { bySide, enemyOf, type Side } from './sides.js';
import { canSee, isSeenBy, sightOf } from './sight.js';
import type { Leader, Unit } from './units.js';
import type { Viewer } from './view-types.js';

export const EVERYONE: readonly Viewer[] = ['confederate', 'union', 'public', 'all'];

/** Told to both sides wherever they happen, since they change the score or the list of casualties. */
const OPEN_FATES: readonly Fate[] = ['destroyed', 'trapped', 'thinned', 'captured', 'killed', 'wounded'];
/** Told to the enemy too, if the hex is in their sight. */
const VISIBLE_FATES: readonly Fate[] = ['disrupted', 'routed', 'scattered', 'rallied', 'uncrewed'];

export function partyOf(who: Unit | Leader, hex = who.hex): Party {
  return { side: who.side, kind: 'kind' in who ? who.kind : 'leader', hex, name: who.name };
}

function partiesIn(incident: Incident): readonly Party[] {
  if (incident.type === 'fire') return [incident.firer, incident.target];
  if (incident.type === 'melee') return [...incident.attackers, ...incident.defenders];
  if (incident.type === 'objective') return [];
  const isCasualty =
    incident.type === 'fate' && incident.who.kind === 'leader' && OPEN_FATES.includes(incident.fate);
  return isCasualty ? [] : [incident.who];
}

export function tell(board: Board, incident: Incident, audience: readonly Viewer[]): void {
  const event = { ...incident, turn: board.turn };
  if (!board.options['extreme-fog']) {
    board.log.push({ event, audience });
    return;
  }
  const zones = bySide((side) => zoneOf(board.grid, troopsOf(board, side)));
  const masked = partiesIn(incident).flatMap(({ side, hex, name }) =>
    name === null || zones[enemyOf(side)].has(hex) ? [] : [name],
  );
  board.log.push({ event, audience, masked });
}

export function tellFate(board: Board, who: Unit | Leader, fate: Fate): void {
  const isOpen =
    OPEN_FATES.includes(fate) ||
    (VISIBLE_FATES.includes(fate) && isSeenBy(board, enemyOf(who.side), who.hex));
  tell(board, { type: 'fate', who: partyOf(who), fate }, isOpen ? EVERYONE : [who.side, 'all']);
}

export interface Trail {
  readonly who: Unit | Leader;
  readonly cause: Movement['cause'];
  readonly path: readonly Hex[];
}

function stretchesIn(path: readonly Hex[], sight: ReadonlySet<Hex>): Hex[][] {
  const stretches: Hex[][] = [[]];
  for (const hex of path) {
    if (sight.has(hex)) stretches.at(-1)?.push(hex);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

/** The enemy learns only the stretches that were in their sight, and not in which order they were made. */
export function tellMoves(board: Board, trails: readonly Trail[]): void {
  const side = trails[0]?.who.side;
  if (!side) return;
  const sight = sightOf(board, enemyOf(side));
  const seen: Movement[] = [];
  for (const { who, cause, path } of trails) {
    tell(board, { type: 'move', cause, who: partyOf(who), path }, [side, 'all']);
    for (const stretch of stretchesIn(path, sight))
      seen.push({ type: 'move', cause, who: partyOf(who, stretch.at(-1)), path: stretch });
  }
  const keyOf = ({ who, path, cause }: Movement): string => `${path} ${who.kind} ${cause}`;
  seen.sort((one, other) => inBoardOrder(one.who.hex, other.who.hex) || (keyOf(one) < keyOf(other) ? -1 : 1));
  for (const movement of seen) tell(board, movement, [enemyOf(side), 'public']);
}

/** Tells a side of the enemies that it saw on the way and has lost sight of. They are the ones that saw it pass. */
export function tellGlimpses(
  board: Board,
  side: Side,
  trails: readonly Trail[],
  sightBefore: ReadonlySet<Hex>,
): void {
  const passed = trails.flatMap(({ path }) => path.slice(1, -1));
  const isGlimpsed = ({ side: owner, hex }: Unit | Leader): boolean =>
    owner !== side &&
    !sightBefore.has(hex) &&
    passed.some((eye) => canSee(board, eye, hex)) &&
    !isSeenBy(board, side, hex);
  const glimpsed = [...board.units, ...board.leaders].filter(isGlimpsed).map((who) => partyOf(who));
  glimpsed.sort((one, other) => inBoardOrder(one.hex, other.hex) || one.kind.localeCompare(other.kind, 'en'));
  for (const who of glimpsed) tell(board, { type: 'fate', who, fate: 'glimpsed' }, [side]);
}
