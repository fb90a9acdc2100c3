import { listOf } from '../../../lib/text.js';
import { statsOf } from '../rules/condition.js';
import { enemyOf, entriesOf, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { FIRE_VERBS } from '../rules/orders.js';
import type { ShipLog, TurnReport } from '../rules/report.js';
import { totalDamage } from '../rules/turn.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { ARC_WORDS, describeCondition, describeMoment, nameOf } from './phrases.js';

function describeMovement(name: ShipName, { order, blocked }: ShipLog, { tracks }: TurnReport): string {
  const [from, to] = [tracks[name]?.[0]?.square, tracks[name]?.at(-1)?.square];
  if (order.task?.kind === 'scout') return `scouted from ${to}.`;
  const hasMoved = order.path.length > 0 && blocked?.step !== 1;
  const way = from === to ? `out and back to ${to}` : `from ${from} to ${to}`;
  const went = hasMoved ? `sailed ${way}` : `stayed on ${to}`;
  if (!blocked) return `${went}.`;
  const cause = blocked.by ? `${nameOf(blocked.by)} barred the way to` : 'another ship also made for';
  return `${went}, stopped because ${cause} ${blocked.square}.`;
}

function describeGunfire(
  name: ShipName,
  { order: { task }, gunfire, pointsBefore }: ShipLog,
  view: NavyView,
): string | null {
  if (task?.kind !== 'fire' || !gunfire) return null;
  const target = nameOf(task.target);
  switch (gunfire.outcome) {
    case 'hit':
      return `🎯\u00a0Hit ${target} for **${gunfire.damage}**, ${ARC_WORDS[task.arc]} on ${gunfire.at} ${describeMoment(gunfire.moment)}.`;
    case 'unsighted':
      return `Held fire: ${target} was not sighted.`;
    case 'out-of-range':
      return `Held fire: ${target} was seen no nearer than ${gunfire.nearest}, and the range was ${statsOf(view.fleets, name, pointsBefore).range}.`;
    case 'out-of-arc': {
      const needed = gunfire.arcs.map((arc) => FIRE_VERBS[arc]).join(' or ');
      return `Held fire: ${target} was in range but never ${ARC_WORDS[task.arc]}. ${needed} would have hit.`;
    }
  }
}

function describeRepair({ order: { task }, repair }: ShipLog, view: NavyView): string | null {
  if (task?.kind !== 'repair' || !repair) return null;
  const target = nameOf(task.target);
  if (repair.outcome === 'repaired')
    return repair.points > 0
      ? `🔧\u00a0Restored **${repair.points}** to ${target}.`
      : `${target} was unhurt.`;
  if (repair.outcome === 'apart') return `No repair: it did not end beside ${target}.`;
  return view.sunk.includes(task.target) ? `No repair: ${target} sank.` : null;
}

function describeHitsTaken(name: ShipName, { shots, unseenHits }: TurnReport): string | null {
  const hits = [
    ...shots.filter(({ target }) => target === name).map(({ by, damage }) => `${nameOf(by)} (${damage})`),
    ...unseenHits.filter(({ target }) => target === name).map(({ damage }) => `an unseen ship (${damage})`),
  ];
  return hits.length > 0 ? `💥\u00a0Hit by ${listOf(hits)}.` : null;
}

function repairReceived(name: ShipName, { logs }: TurnReport): number {
  const received = entriesOf(logs).map(([, { order, repair }]) =>
    order.task?.kind === 'repair' && order.task.target === name && repair?.outcome === 'repaired'
      ? repair.points
      : 0,
  );
  return Math.max(0, ...received);
}

function describeNewCondition(
  name: ShipName,
  { pointsBefore }: ShipLog,
  view: NavyView,
  report: TurnReport,
): string | null {
  const points = view.ships[name]?.points;
  if (points === undefined) return '**Sunk.**';
  const restored = repairReceived(name, report);
  if (points === pointsBefore && restored === 0) return null;
  const [before, after] = [statsOf(view.fleets, name, pointsBefore), statsOf(view.fleets, name, points)];
  const changes = (['speed', 'range'] as const)
    .filter((stat) => after[stat] !== before[stat])
    .map((stat) => `, ${stat} ${after[stat] < before[stat] ? 'down' : 'back'} to ${after[stat]}`);
  return `${restored > 0 ? `Repaired by ${restored}, now` : 'Now'} ${describeCondition(name, points)}${changes.join('')}.`;
}

function logLine(name: ShipName, log: ShipLog, view: NavyView, report: TurnReport): string {
  const parts = [
    `**${sideOf(view) ? shortName(name) : nameOf(name)}** ${describeMovement(name, log, report)}`,
    describeGunfire(name, log, view),
    describeRepair(log, view),
    describeHitsTaken(name, report),
    describeNewCondition(name, log, view, report),
  ];
  return parts.filter((part) => part !== null).join(' ');
}

function describeContacts(view: NavyView, side: Side): string[] {
  return entriesOf(view.ships, enemyOf(side)).map(
    ([name, { square, heading, percent }]) =>
      `**${nameOf(name)}** on ${square} heading ${heading}, ${percent}%`,
  );
}

function sightingLines(view: NavyView, side: Side): string[] {
  const lost = entriesOf(view.lastSeen)
    .filter(([, { turn }]) => turn === view.turn)
    .map(
      ([name, { square, heading, percent }]) =>
        `**${nameOf(name)}**, last on ${square} heading ${heading}, ${percent}%`,
    );
  const seen = describeContacts(view, side);
  return [
    seen.length > 0 ? `👁️ In sight: ${seen.join('; ')}.` : '👁️ No enemy in sight.',
    ...(lost.length > 0 ? [`🌫️ Lost from sight: ${lost.join('; ')}.`] : []),
  ];
}

export function sinkingsLine({ justSunk }: NavyView): string | null {
  return justSunk.length > 0 ? `🌊 ${listOf(justSunk.map((name) => `**${name}**`))} sank.` : null;
}

/** The commander's own ships come first, and the rest of the fleet in small type. */
export function reportLines(view: NavyView): string[] {
  const [{ report }, side] = [view, sideOf(view)];
  if (!report) return [];
  const isOwn = (name: ShipName): boolean =>
    !side || view.commands.includes(name) || view.justSunk.includes(name);
  const logs = entriesOf(report.logs).map(([name, log]) => ({
    name,
    line: logLine(name, log, view, report),
  }));
  return [
    sinkingsLine(view),
    ...logs.filter(({ name }) => isOwn(name)).map(({ line }) => line),
    ...(side ? sightingLines(view, side) : []),
    ...logs.filter(({ name }) => !isOwn(name)).map(({ line }) => `-# ${line}`),
  ].filter((line) => line !== null);
}

/** The damage that a ship took in the last turn, as far as the viewer knows. */
export function damageTo(name: ShipName, { report }: NavyView): number {
  return totalDamage(
    [...(report?.shots ?? []), ...(report?.unseenHits ?? [])].filter(({ target }) => target === name),
  );
}

/** The turn in a line or two, for someone who was away. */
export function headlines(before: NavyView, after: NavyView, side: Side): string[] {
  const gained = (whose: Side): number => (after.dealt?.[whose] ?? 0) - (before.dealt?.[whose] ?? 0);
  const [dealt, taken] = [gained(side), gained(enemyOf(side))];
  const sighted = entriesOf(after.report?.tracks ?? {}, enemyOf(side)).flatMap(([name]) =>
    before.ships[name] ? [] : [nameOf(name)],
  );
  return [
    sighted.length > 0 ? `👁️ Sighted ${listOf(sighted)}.` : null,
    dealt + taken > 0 ? `💥 Your fleet dealt ${dealt} and took ${taken}.` : null,
    sinkingsLine(after),
  ].filter((line) => line !== null);
}
