import { groundSample, routeSample, SAMPLE } from '../../../kit/hex/picture/legend.js';
import { CHARGE, FIRE, routeStyle, stampPath, trailStyle } from '../../../kit/hex/picture/lines.js';
import { clash, crosshairs, goalDot } from '../../../kit/hex/picture/marks.js';
import { faded } from '../../../kit/hex/picture/side-colours.js';
import { lossTag, objectiveTag, tagSprite } from '../../../kit/hex/picture/tags.js';
import { type Entry, entry, legendDrawing } from '../../../kit/render/legend.js';
import type { Drawing } from '../../../kit/render/picture.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { type CounterDetails, contactSprite, counterSprite, facingSprite, SIDE_COLOURS } from './counters.js';

const { union, confederate } = SIDE_COLOURS;
const ZOOM = 1.2;

function counter(details: Partial<CounterDetails>, zoom = ZOOM): Sprite {
  return counterSprite({ sideColours: union, kind: 'infantry', tag: 'Buc', number: '26', ...details }, zoom);
}

function units(): Entry[] {
  return [
    entry('Union', 'brigade, strength', counter({})),
    entry(
      'Confederate',
      'brigade, strength',
      counter({ sideColours: confederate, tag: 'Cle', number: '18' }),
    ),
    entry('Unknown', 'unseen, but near', contactSprite(confederate, ZOOM)),
    entry('In line', 'the bar is its front', facingSprite(SAMPLE, union, 'N', true), counter({}, 1)),
    entry('In column', 'mounted, limbered', facingSprite(SAMPLE, union, 'N', false), counter({}, 1)),
    entry('Stack', 'total; pin for guns', counter({ number: '28', isStack: true, beside: 'artillery' })),
    entry('Battery', 'number of guns', counter({ kind: 'artillery', number: '6' })),
    entry('Cavalry', 'rounded, a horse', counter({ kind: 'cavalry', number: '12' })),
    entry('Wagon', 'refills within 5', counter({ kind: 'wagon', tag: 'Wgn' })),
    entry('Brigadier', 'white star', counter({ star: 'brigadier' })),
    entry('Senior leader', 'gold star', counter({ kind: 'leader', tag: 'She' })),
    entry('Failed test', 'red star', counter({ star: 'failed' })),
  ];
}

function states(): Entry[] {
  return [
    entry('Disrupted', 'white', counter({ morale: 'shaken' })),
    entry('Routed', 'red', counter({ morale: 'broken' })),
    entry('Fatigue', '2 medium, 3 high', counter({ fatigueBars: 3 })),
    entry('Low ammunition', 'only fires in defence', counter({ supply: 'low' })),
    entry('No ammunition', 'cannot fire', counter({ supply: 'out' })),
    entry(
      'Uncrewed',
      'silent for good',
      counter({ sideColours: faded(union), kind: 'artillery', number: '×' }),
    ),
    entry('Fixed', 'can only Hold', counter({ restriction: 'fixed' })),
    entry('Isolated', 'defends at a quarter', counter({ restriction: 'isolated' })),
    entry('Objective', 'points, holder', tagSprite(objectiveTag(40, union), ZOOM)),
    entry('Planned move', 'this turn', routeSample(routeStyle(union, true))),
    entry('Planned assault', 'thick arrow', routeSample(CHARGE)),
    entry('Target', 'of an order', crosshairs(1)),
    entry('Fire', 'last turn', routeSample(FIRE)),
    entry('Melee', 'last turn', clash(ZOOM)),
    entry('Loss', 'in the close view', tagSprite(lossTag(2), ZOOM)),
    entry('Trail', 'how an enemy came', routeSample(trailStyle(confederate), stampPath)),
    entry('Goal', 'of a regiment', goalDot(ZOOM, union)),
    entry('Out of sight', 'darker', groundSample('forest', {}, 'fog')),
  ];
}

function ground(): Entry[] {
  return [
    entry('Clear', 'open ground', groundSample('clear')),
    entry('Forest', 'cover, blocks sight', groundSample('forest')),
    entry('Rough', 'cover', groundSample('rough')),
    entry('Stream', 'slow', groundSample('stream', { stream: ['W', 'E'] })),
    entry('Road', 'quick in column', groundSample('clear', { road: ['W', 'E'] })),
    entry('Slope', 'teeth point down', groundSample('clear', { slopes: ['NW', 'NE'] })),
    entry('Breastworks', 'strong cover', groundSample('clear', { breastworks: true })),
    entry('Water', 'impassable', groundSample('water')),
    entry('Blocked', 'impassable', groundSample('blocked')),
  ];
}

export function shilohLegend(): Drawing {
  return legendDrawing('Shiloh', [
    { heading: 'Units', entries: units() },
    { heading: 'Marks', entries: states() },
    { heading: 'Ground', entries: ground() },
  ]);
}
