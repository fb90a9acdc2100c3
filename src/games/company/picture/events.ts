import type { Hex } from '../../../kit/hex/hex.js';
import type { Layout } from '../../../kit/hex/picture/layout.js';
import type { Shot } from '../../../kit/hex/picture/lines.js';
import { stampClash } from '../../../kit/hex/picture/marks.js';
import { tokenSprite } from '../../../kit/hex/picture/plate.js';
import { NEUTRAL } from '../../../kit/hex/picture/side-colours.js';
import { drawBurst } from '../../../kit/hex/picture/symbols.js';
import { type Flag, lossFlags, type Tag } from '../../../kit/hex/picture/tags.js';
import { PALETTE } from '../../../kit/render/palette.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { present } from '../../../lib/text.js';
import type { TurnEvent } from '../rules/events.js';
import { SIDE_COLOURS } from './counters.js';
import { drawAircraft, drawRadar, drawShuttle } from './symbols.js';

/** Marks where a bombardment or an air strike fell. It is large enough to show around a counter. */
export function blastSprite(zoom: number): Sprite {
  return tokenSprite('company blast', zoom, (pen) => {
    drawBurst(pen, 14, PALETTE.red);
    drawBurst(pen, 7, PALETTE.gold);
  });
}

/** The hexes in which an event is marked. */
export function hexesOfEvent(event: TurnEvent): Hex[] {
  switch (event.type) {
    case 'fire':
      return [event.from, event.hex];
    case 'assault':
      return [...event.from, event.hex];
    case 'air':
    case 'bombardment':
    case 'landing':
    case 'loss':
    case 'scan':
      return present([event.hex]);
    default:
      return [];
  }
}

/** Blasts are drawn before the counters. */
export function stampBlasts(sheet: Sheet, layout: Layout, report: readonly TurnEvent[]): void {
  for (const event of report) {
    const isBlast = event.type === 'bombardment' || (event.type === 'air' && event.outcome === 'struck');
    if (isBlast) sheet.stamp(blastSprite(layout.zoom), layout.centreOf(event.hex));
  }
}

export function shotsOf(report: readonly TurnEvent[]): Shot[] {
  return report.flatMap((event) =>
    event.type === 'fire' ? { from: event.from, to: event.hex, isHit: event.hits > 0 } : [],
  );
}

/** Assaults are drawn after the counters. */
export function stampAssaults(sheet: Sheet, layout: Layout, report: readonly TurnEvent[]): void {
  for (const event of report) {
    if (event.type !== 'assault') continue;
    for (const from of event.from.length > 0 ? event.from : [event.hex])
      stampClash(sheet, layout, [from, event.hex]);
  }
}

function tagOf(event: TurnEvent): Tag | null {
  const sideColours = SIDE_COLOURS[event.side];
  if (event.type === 'landing') return { text: 'in', sideColours, glyph: drawShuttle };
  if (event.type === 'scan') return { text: String(event.found), sideColours: NEUTRAL, glyph: drawRadar };
  if (event.type !== 'air') return null;
  return {
    text: { struck: 'strike', 'driven off': 'off', 'shot down': 'down' }[event.outcome],
    sideColours,
    glyph: drawAircraft,
  };
}

export function eventFlags(report: readonly TurnEvent[]): Flag[] {
  const flags = report.flatMap((event) => {
    const tag = tagOf(event);
    return tag && 'hex' in event && event.hex
      ? { hex: event.hex, tag, isOptional: event.type === 'scan' }
      : [];
  });
  const losses = report.filter((event) => event.type === 'loss');
  return [...lossFlags(losses.map(({ hex, stands }) => [hex, stands])), ...flags];
}
