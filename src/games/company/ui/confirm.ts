import type { Panel } from '../../../kit/ui/panel.js';
import { drawBoard } from '../picture/index.js';
import type { Speaker } from '../rules/drafting.js';
import { rebuildSpeaker } from '../rules/known-force.js';
import { type Finish, isSameMission, SUPPORT_NAMES, type Verb } from '../rules/orders.js';
import { planOf } from '../rules/roster.js';
import { missionName } from '../rules/writing.js';
import { controls } from './controls.js';
import { BACK } from './shared.js';
import type { Post } from './state.js';

/** The missions that press on under fire. */
const ATTACKING_VERBS: readonly Verb[] = ['seize', 'contact'];
const STRIKES = ['bombard', 'air'] as const;

/** Those ordered this turn. A mission that stands from an earlier turn was confirmed then. */
export function listAttacks({ scenario, force }: Speaker): string[] {
  const { missions, calls } = force.draft;
  return [
    ...force.platoons.flatMap(({ id, mission, transit }) => {
      const given = missions[id];
      return given && ATTACKING_VERBS.includes(given.verb) && !isSameMission(given, transit ?? mission)
        ? `${planOf(scenario, force.side, id).name}: ${missionName(given)}`
        : [];
    }),
    ...STRIKES.flatMap((kind) => (calls[kind] ? `${SUPPORT_NAMES[kind]}: ${calls[kind]}` : [])),
  ];
}

/** Ready was in the last row, so Back stands there and a second tap cannot confirm. */
export function confirmPanel({ view, force }: Post, finish: Finish): Panel {
  const when = finish === 'standby' ? 'once your leaders are ready' : 'now';
  return {
    lines: [
      '❓ These orders attack:',
      ...listAttacks(rebuildSpeaker(view, force)).map((attack) => `- ${attack}`),
      `**Confirm** sends your side's orders ${when}. A turn cannot be taken back.`,
    ],
    picture: drawBoard(view),
    rows: [[{ input: controls.id('confirm'), label: 'Confirm', tone: 'danger' }], [BACK]],
  };
}
