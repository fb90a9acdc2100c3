import { type Refusal, refuse } from '../../../../lib/checked.js';
import type { Field } from '../field.js';
import type { Battle } from '../position.js';
import { nameOf, nameOfId, type Side, type Unit, type UnitId } from '../units.js';
import { type Odds, oddsOf } from './combat.js';
import { IdSet } from './id-set.js';

export const DIVISION_RULE = 12;

export const membersOf = ({ attackers, defenders }: Battle): UnitId[] => [...attackers, ...defenders];

export function oddsOfBattle(field: Field, { attackers, defenders }: Battle): Odds {
  return oddsOf(field, field.listed(attackers), field.listed(defenders));
}

/** Whether a unit of either side has to be in some battle. */
export function mustFight(field: Field, { side, at }: Unit): boolean {
  return field.isInContact(side, at);
}

/** The enemies next to each unit that has any, across a river too. */
export type Links = ReadonlyMap<UnitId, readonly UnitId[]>;

export function findLinks(field: Field): Links {
  const touching = field.units.filter(({ side, at }) => field.isBesideEnemy(side, at));
  return new Map(
    touching.map(({ id, side, at }) => [id, field.enemiesBeside(side, at).map((enemy) => enemy.id)]),
  );
}

const unsorted = new IdSet();

/** Sorts units into groups that are connected by attackers touching defenders. */
export function groupLinked(links: Links, ids: readonly UnitId[]): UnitId[][] {
  unsorted.fill(ids);
  const groups: UnitId[][] = [];
  for (const first of ids) {
    if (!unsorted.delete(first)) continue;
    const group = [first];
    for (const id of group)
      for (const next of links.get(id) ?? []) if (unsorted.delete(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

function whyNotBattle(field: Field, links: Links, attacker: Side, battle: Battle): string | null {
  const ids = membersOf(battle);
  const missing = ids.find((id) => !field.unit(id));
  if (missing !== undefined) return `${nameOfId(missing)} is not in the field.`;
  const misplaced = field
    .listed(ids)
    .find(({ id, side }) => battle.attackers.includes(id) !== (side === attacker));
  if (misplaced) return `${nameOf(misplaced)} is on the wrong side of its battle.`;
  const groups = groupLinked(links, ids);
  if (groups.length === 1 && ids.length > 1) return null;
  const [alone] = groups.find((group) => group.length === 1) ?? [];
  if (alone !== undefined) return `${nameOfId(alone)} is next to no enemy in its battle.`;
  const [one, other] = groups.flatMap((group) => group.slice(0, 1));
  if (one === undefined || other === undefined) return 'A battle needs an attacker and a defender.';
  return `${nameOfId(other)} is not linked to ${nameOfId(one)} in its battle.`;
}

/** Checks some battles of a division, without asking whether they take in every unit that must fight. */
export function whyNotBattles(
  field: Field,
  attacker: Side,
  battles: readonly Battle[],
  links: Links,
): Refusal | null {
  const placed = new Set<UnitId>();
  for (const battle of battles) {
    for (const id of membersOf(battle)) {
      if (placed.has(id)) return refuse(`${nameOfId(id)} can be in only one battle, once.`, DIVISION_RULE);
      placed.add(id);
    }
  }
  for (const battle of battles) {
    const fault = whyNotBattle(field, links, attacker, battle);
    if (fault) return refuse(fault, DIVISION_RULE);
  }
  return null;
}

export function whyNotDivision(
  field: Field,
  attacker: Side,
  battles: readonly Battle[],
  links = findLinks(field),
): Refusal | null {
  const refusal = whyNotBattles(field, attacker, battles, links);
  if (refusal) return refusal;
  const placed = new Set(battles.flatMap(membersOf));
  const idle = field.units.find((unit) => !placed.has(unit.id) && mustFight(field, unit));
  if (!idle) return null;
  const duty = idle.side === attacker ? 'attack' : 'be attacked';
  return refuse(`${nameOf(idle)} is in contact, so it must ${duty}.`, DIVISION_RULE);
}
