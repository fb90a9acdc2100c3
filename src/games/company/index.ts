import { DAY, deadlines, MINUTE } from '../clock.js';
import type { Game, Observed } from '../game.js';
import { type Role, sideOfRole } from '../roles.js';
import { withoutMarkup } from '../text.js';
import { parseAction } from './actions.js';
import { coach } from './coach.js';
import { computer } from './computer/index.js';
import { headlines } from './headlines.js';
import { CLEAN_DESK, type Desk, parseDesk } from './panel/desk.js';
import { panel } from './panel/index.js';
import { press } from './panel/press.js';
import { suggest } from './panel/suggest.js';
import { describeBoard, drawBoard, drawLegend } from './picture/index.js';
import { replay, toRecord } from './record.js';
import { reportLines } from './report.js';
import type { CompanyAction } from './rules/orders.js';
import type { CompanyState } from './rules/state.js';
import { SIDE_NAMES, type Side } from './rules/troops.js';
import type { CompanyView } from './rules/view.js';
import { rules, SCENARIO_NAMES } from './scenarios.js';
import { newRequestLines } from './status.js';
import { teams } from './teams.js';
import { explainEnding, GUIDE, outcomeLine, publicReport, summary } from './words.js';

function plainText(view: CompanyView): string {
  const lines = [...describeBoard(view), ...reportLines(view), outcomeLine(view) ?? []].flat();
  return withoutMarkup(lines.join('\n'));
}

function observe(before: CompanyView, after: CompanyView, desk: Desk): Observed<Desk> {
  if (after.turn > before.turn) return { desk: CLEAN_DESK, lines: headlines(after) };
  const lines = newRequestLines(before, after);
  return { desk, lines, isUrgent: lines.length > 0 };
}

export const company: Game<Role<Side>, CompanyState, CompanyAction, CompanyView, Desk> = {
  id: 'company',
  title: 'Company Action',
  words: {
    turn: 'turn',
    task: 'give orders',
    prompt: 'Your orders',
    forces: 'companies',
    placed: 'troops',
    highlight: 'a fight',
  },
  timing: deadlines({ live: 5 * MINUTE, daily: DAY }, { live: 10 * MINUTE, daily: 3 * DAY }),
  options: [
    {
      name: 'scenario',
      label: 'Scenario',
      description: 'Which battle (Relay Hill is the one to start with)',
      choices: Object.entries(SCENARIO_NAMES).map(([value, label]) => ({ value, label })),
    },
  ],
  teams,
  sidesDiffer: true,
  fewestRatedTurns: 3,
  hasLosses: ({ forces }) => forces.some(({ platoons }) => platoons.some(({ losses }) => losses > 0)),
  rules,
  face: {
    parseDesk,
    picture: (view) => drawBoard(view),
    plainText,
    panel,
    press,
    observe,
    suggest,
    summary,
    report: publicReport,
    explainEnding,
    coach,
    guide: () => ({ text: GUIDE, picture: drawLegend() }),
  },
  seatName: (side) => SIDE_NAMES[sideOfRole(side)],
  parseAction,
  silence: () => ({ orders: [], finish: 'silence' }),
  computer,
  toRecord,
  replay,
};
