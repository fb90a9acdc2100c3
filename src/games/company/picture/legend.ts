import { groundSample, routeSample } from '../../../kit/hex/picture/legend.js';
import { dashed, FIRE, MISS, routeStyle, stampPath, trailStyle } from '../../../kit/hex/picture/lines.js';
import { clash, crosshairs } from '../../../kit/hex/picture/marks.js';
import { faded, NEUTRAL } from '../../../kit/hex/picture/side-colours.js';
import { lossTag, objectiveTag, tagSprite } from '../../../kit/hex/picture/tags.js';
import { type Entry, entry, legendDrawing } from '../../../kit/render/legend.js';
import type { Drawing } from '../../../kit/render/picture.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { type CounterLook, counterSprite, SIDE_COLOURS } from './counters.js';
import { blastSprite } from './events.js';
import { MISSION_COLOURS, REQUEST_COLOURS } from './orders.js';
import { drawAircraft, drawRadar, drawShell, drawShuttle } from './symbols.js';

const { attacker, defender } = SIDE_COLOURS;
const ZOOM = 1.2;

function counter(look: Partial<CounterLook>): Sprite {
  return counterSprite({ sideColours: attacker, label: '1B', figures: ['rifle', 'rifle'], ...look }, ZOOM);
}

function sections(): Entry[] {
  return [
    entry('Section', 'a figure a stand', counter({})),
    entry('Support weapon', 'harms tanks', counter({ label: '1C', figures: ['rifle', 'support'] })),
    entry('Officer', 'gold star', counter({ label: '1A', hasOfficer: true })),
    entry('HQ', 'sends missions', counter({ label: 'HQ', figures: ['rifle'] })),
    entry('Tank', 'rifles cannot harm', counter({ label: 'TA', figures: ['tank'] })),
    entry('Truck', 'resupplies', counter({ label: '', figures: ['truck'] })),
    entry('Enemy', 'spotted now', counter({ sideColours: defender, label: '' })),
    entry('Old contact', 'a turn late', counter({ sideColours: faded(defender), label: '', isStale: true })),
    entry('Dug in', 'strong cover', counter({ isDugIn: true })),
    entry('Shaken', 'white', counter({ morale: 'shaken' })),
    entry('Broken', 'red', counter({ morale: 'broken' })),
    entry('Ammunition', 'low; out is all red', counter({ supply: 'low' })),
  ];
}

function marks(): Entry[] {
  return [
    entry('Mission', 'platoon and task', tagSprite({ text: '1 Seize', sideColours: MISSION_COLOURS })),
    entry(
      'In transit',
      'arrives next turn',
      tagSprite({ text: '1 Hold…', sideColours: NEUTRAL, isDashed: true }),
    ),
    entry(
      'Request',
      'awaits an answer',
      tagSprite({ text: '1 Hold?', sideColours: REQUEST_COLOURS, isDashed: true }),
    ),
    entry('Move', 'this turn', routeSample(routeStyle(attacker, true))),
    entry('Later moves', 'on to the goal', routeSample(dashed(routeStyle(attacker, false)))),
    entry('Waypoint', 'passed on the way', tagSprite({ text: 'via', sideColours: MISSION_COLOURS })),
    entry('Leeway', 'goals lie inside', routeSample(routeStyle(attacker, false), stampPath)),
    entry('Trail', 'the way it came', routeSample(trailStyle(attacker), stampPath)),
    entry('Target', 'preferred for fire', crosshairs(1)),
    entry('Scan', 'spots within 2', tagSprite({ text: 'now', sideColours: NEUTRAL, glyph: drawRadar })),
    entry(
      'Bombardment',
      'lands next turn',
      tagSprite({ text: 'next', sideColours: NEUTRAL, glyph: drawShell }),
    ),
    entry('Air strike', 'this turn', tagSprite({ text: 'now', sideColours: NEUTRAL, glyph: drawAircraft })),
    entry('Fire', 'that hit', routeSample(FIRE)),
    entry('Miss', 'fire that did not', routeSample(MISS)),
    entry('Assault', 'last turn', clash(ZOOM)),
    entry('Strike', 'fell last turn', blastSprite(0.85)),
    entry('Loss', 'stands removed', tagSprite(lossTag(1), ZOOM)),
    entry('Shuttle', 'last turn', tagSprite({ text: 'in', sideColours: attacker, glyph: drawShuttle })),
    entry('Signpost', 'beyond the picture', tagSprite({ text: 'HQ', sideColours: attacker }, ZOOM)),
    entry('Objective', 'points, holder', tagSprite(objectiveTag(8, defender), ZOOM)),
  ];
}

function ground(): Entry[] {
  return [
    entry('Woods', 'cover, block sight', groundSample('woods')),
    entry('Buildings', 'best cover', groundSample('buildings')),
    entry('Hill', 'sees over woods', groundSample('hill')),
    entry('Road', 'quick', groundSample('open', { road: ['W', 'E'] })),
    entry('River', 'slow, but for bridges', groundSample('river', { stream: ['W', 'E'] })),
    entry('Out of sight', 'darker', groundSample('open', {}, 'fog')),
  ];
}

export function companyLegend(): Drawing {
  return legendDrawing('Company Action', [
    { heading: 'Sections (the attacker is blue, the defender amber)', entries: sections() },
    { heading: 'Orders and news', entries: marks() },
    { heading: 'Ground', entries: ground() },
  ]);
}
