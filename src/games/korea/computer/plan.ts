import { Offensive } from './attacks.js';
import { claimVitalCities } from './cities.js';
import type { Draft } from './draft.js';
import { keepsFront } from './front.js';
import { manLine } from './line.js';
import { Posting } from './posts.js';
import { type Pressure, Threat } from './threat.js';

/** The part of a turn that changes the score: vital cities, then attacks. */
export function planBlows(draft: Draft, pressure: Pressure): void {
  const threat = new Threat(draft.field, draft.side, pressure);
  claimVitalCities(draft, threat);
  if (!keepsFront(draft)) manLine(draft, threat);
  new Offensive(draft, threat).launch();
}

export function planTurn(draft: Draft, pressure: Pressure): void {
  planBlows(draft, pressure);
  new Posting(draft, pressure).postAll();
}
