import { CLOSE_CARDS, closeTo, ICON_ZOOM, objectiveCard, TAG_ZOOM } from '../../../kit/hex/picture/cards.js';
import { faded } from '../../../kit/hex/picture/side-colours.js';
import type { Card } from '../../../kit/hex/picture/strips.js';
import { MOST_CARDS } from '../../../kit/hex/picture/strips.js';
import { tagSprite } from '../../../kit/hex/picture/tags.js';
import { sumOf } from '../../../lib/numbers.js';
import { present } from '../../../lib/text.js';
import { SIDE_ADJECTIVES, SIDE_NAMES, SIDES, sideOf } from '../rules/sides.js';
import { gunsOf, isRegiment, isTroops } from '../rules/units.js';
import type { Awaited, CommandView, Counter, LeaderCounter, ShilohView } from '../rules/view/types.js';
import { nameOf } from '../text/names.js';
import { hexesOfFight } from './arrows.js';
import { counterSprite, SIDE_COLOURS } from './counters.js';
import type { Marks } from './marks.js';
import { KIND_TAGS, summariseLeader, summariseStack, tagOf } from './stacks.js';
import { briefFormation, briefLeader, briefOrder, briefStrength, briefWait, listProblems } from './words.js';

function unitCard(view: ShilohView, unit: Counter): Card {
  const problems = listProblems(view, unit);
  return {
    icon: counterSprite(summariseStack(view, unit), ICON_ZOOM),
    title: `${unit.hex} ${nameOf(unit)}`,
    detail: present([briefStrength(unit), briefFormation(unit)]).join(', '),
    note: problems.join(', '),
    isWarning: true,
  };
}

function leaderCard(leader: LeaderCounter): Card {
  const { hex, own } = leader;
  return {
    icon: counterSprite(summariseLeader(leader), ICON_ZOOM),
    title: `${hex} ${briefLeader({ ...leader, own: null })}`,
    detail: own ? `command ${own.adjusted}${own.hasFailed ? ', failed' : ''}` : '',
  };
}

export function unitsOf({ units }: ShilohView, side: string, command: string): Counter[] {
  return units.filter((unit) => unit.side === side && unit.command === command);
}

export function leadersOf({ leaders }: ShilohView, side: string, command: string): LeaderCounter[] {
  return leaders.filter(({ own }) => own?.side === side && own.command === command);
}

function commandCard(view: ShilohView, { side, name, kind, standing, draft }: CommandView): Card {
  const units = unitsOf(view, side, name).filter(isTroops);
  const regiments = units.filter(isRegiment);
  const [leader] = leadersOf(view, side, name);
  const wait = view.awaited.find((each) => each.side === side && each.name === name);
  const problems = (['routed', 'disrupted'] as const).map((state) => {
    const count = units.filter(({ condition }) => condition === state).length;
    return count > 0 && `${count} ${state}`;
  });
  const number = regiments.length > 0 ? sumOf(regiments, (unit) => unit.strength) : sumOf(units, gunsOf);
  const arm = regiments[0]?.kind ?? units[0]?.kind ?? 'leader';
  const details = {
    sideColours: SIDE_COLOURS[side],
    tag: kind === 'wagon' ? KIND_TAGS.wagon : tagOf(name),
    number: String(number),
  };
  return {
    icon: counterSprite(
      { ...details, kind: kind === 'wagon' ? kind : arm, restriction: wait ? 'fixed' : null },
      ICON_ZOOM,
    ),
    title: name,
    detail: `${draft ? 'New: ' : ''}${briefOrder(draft ?? standing)}`,
    note: wait
      ? briefWait(wait)
      : present([...problems, leader?.own?.hasFailed && 'leader failed']).join(', '),
    isWarning: !wait,
  };
}

function arrivalCard(awaited: Awaited): Card {
  const { side, name, hex, strength } = awaited;
  const icon = counterSprite(
    { sideColours: faded(SIDE_COLOURS[side]), kind: 'infantry', tag: tagOf(name), number: String(strength) },
    ICON_ZOOM,
  );
  return { icon, title: name, detail: briefWait(awaited), note: `at ${hex}` };
}

/** Brigades come first, so that it is leaders and wagons that give way when there are too many. */
function rosterCards(view: ShilohView): Card[] {
  const commandCards = (isBrigade: boolean): Card[] =>
    view.commands
      .filter(({ kind }) => (kind === 'brigade') === isBrigade)
      .map((command) => commandCard(view, command));
  const troops = [
    ...commandCards(true),
    ...view.awaited.filter(({ kind }) => kind === 'arrival').map(arrivalCard),
  ];
  return [...troops, ...commandCards(false).slice(0, Math.max(0, MOST_CARDS - troops.length))];
}

function scoreCards({ objectives, score, casualties }: ShilohView): Card[] {
  const sides = SIDES.map((side): Card => {
    const fallen = casualties
      .filter((casualty) => casualty.side === side)
      .map(({ name, fate }) => `${name} ${fate}`);
    return {
      icon: tagSprite({ text: side === 'union' ? 'USA' : 'CSA', sideColours: SIDE_COLOURS[side] }, TAG_ZOOM),
      title: SIDE_NAMES[side],
      detail: `${score.lost[side]} strength lost`,
      note: fallen.join(', '),
    };
  });
  const places = objectives.map((objective) =>
    objectiveCard(objective, SIDE_COLOURS[objective.holder], `in ${SIDE_ADJECTIVES[objective.holder]} hands`),
  );
  return [...places, ...sides];
}

function listSelectionCards(view: ShilohView, { picked, highlight, closeOn, fight }: Marks): Card[] {
  const cardsFor = (units: readonly Counter[]): Card[] => units.map((unit) => unitCard(view, unit));
  if (fight) return cardsFor(view.units.filter(({ hex }) => hexesOfFight(fight).includes(hex)));
  if (highlight) return cardsFor(highlight.units);
  if (!picked) return closeOn ? cardsFor(closeTo(closeOn, view.units)) : [];
  const leaders = leadersOf(view, view.viewer, picked);
  const units = cardsFor(unitsOf(view, view.viewer, picked));
  // A seventh card would narrow them all.
  return units.length === CLOSE_CARDS ? units : [...units, ...leaders.map(leaderCard)];
}

export function listCards(view: ShilohView, marks: Marks): Card[] {
  const cards = listSelectionCards(view, marks);
  if (cards.length > 0) return cards;
  return sideOf(view.viewer) && !view.result ? rosterCards(view) : scoreCards(view);
}
