import { DAY, deadlines, MINUTE } from '../clock.js';
import type { Game } from '../game.js';
import { computer } from './computer/index.js';
import { coach, GUIDE } from './help.js';
import { report, summary } from './news.js';
import { actionSchema } from './notation.js';
import { type Desk, parseDesk } from './panel/desk.js';
import { panel, press } from './panel/index.js';
import { observe } from './panel/observe.js';
import { suggest } from './panel/suggest.js';
import { legendPicture, publicPicture } from './picture/index.js';
import { plainText } from './plain-text.js';
import { replay, toRecord } from './record.js';
import type { KoreaState } from './rules/match.js';
import type { KoreaAction, KoreaView } from './rules/position.js';
import { SIDE_NAMES, type Side } from './rules/units.js';
import { fieldOf, OPTIONS, rules } from './setup.js';
import { sheetOf } from './sheet.js';
import { explainEnding, turnName } from './words.js';

function hasLosses(view: KoreaView): boolean {
  const { armies } = fieldOf(view).theatre.scenario;
  const hasLostCity = view.owners.some((owner, city) => owner !== view.ownersAtStart[city]);
  return hasLostCity || view.units.length < Object.values(armies).flat().length;
}

export const korea: Game<Side, KoreaState, KoreaAction, KoreaView, Desk> = {
  id: 'korea',
  title: 'War in Korea',
  words: {
    turn: 'half-turn',
    turnName,
    task: 'play',
    prompt: 'Your turn',
    forces: 'armies',
    highlight: 'a battle',
  },
  timing: deadlines({ live: 15 * MINUTE, daily: 2 * DAY }),
  options: OPTIONS,
  sidesDiffer: true,
  hidesNothing: true,
  fewestRatedTurns: 4,
  hasLosses,
  rules,
  computer,
  face: {
    parseDesk,
    picture: (view) => publicPicture(sheetOf(fieldOf(view), view)),
    plainText,
    panel,
    press,
    observe,
    suggest,
    summary,
    report,
    explainEnding,
    coach,
    guide: () => ({ text: GUIDE, picture: legendPicture() }),
  },
  seatName: (side) => SIDE_NAMES[side],
  parseAction: (stored) => actionSchema.parse(stored),
  silence: () => ({ type: 'pass' }),
  toRecord,
  replay,
};
