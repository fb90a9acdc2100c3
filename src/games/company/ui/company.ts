import type { Button, InputId, Panel, Row } from '../../../kit/ui/panel.js';
import { BUTTONS_ACROSS_A_PHONE, MOST_BUTTONS_A_ROW, MOST_OPTIONS } from '../../../kit/ui/panel.js';
import { capitalised, present } from '../../../lib/text.js';
import { drawBoard } from '../picture/index.js';
import { missionName } from '../rules/format.js';
import { SUPPORTS, type Support } from '../rules/orders.js';
import type { PlatoonView } from '../rules/view.js';
import { CUT_OFF, platoonLine, reminderLine, supportLine } from '../text/status.js';
import { choiceRows, controls, inputMenu } from './controls.js';
import { canBeSent, canCall, listQuickMissions, quickOption } from './missions.js';
import { finishButtons, reportButton, situationLines, submissionLine, TYPE } from './panel-parts.js';
import type { PlayerView } from './state.js';

const SUPPORT_LABELS: Record<Support, string> = { scan: 'Scan', bombard: 'Bombard', air: 'Air strike' };

export function platoonButtons(platoons: readonly PlatoonView[], inputOf: (id: string) => InputId): Button[] {
  const isCrowded = platoons.length > BUTTONS_ACROSS_A_PHONE && platoons.length <= MOST_BUTTONS_A_ROW;
  return platoons.map(({ plan }) => ({
    input: inputOf(plan.id),
    label: isCrowded && plan.type !== 'hq' ? capitalised(plan.id) : plan.name,
  }));
}

export function answerButtons({ plan, request }: PlatoonView, canApprove: boolean): Button[] {
  if (request?.status !== 'pending') return [];
  const { verb, hex } = request.mission;
  const inputFor = (answer: 'approve' | 'decline'): InputId =>
    controls.id('answer', plan.id, answer, verb, hex);
  return [
    {
      input: inputFor('approve'),
      label: `Approve ${plan.name}: ${missionName(request.mission)}`,
      tone: 'primary',
      disabled: !canApprove,
    },
    { input: inputFor('decline'), label: 'Decline' },
  ];
}

/** Requests take the place of the mission menu. With several, each is declined from its platoon's screen. */
function missionRows(playerView: PlayerView): Row[] {
  const { platoons } = playerView.force;
  const answers = platoons
    .filter((platoon) => canBeSent(playerView, platoon))
    .map((platoon) => answerButtons(platoon, true))
    .filter((buttons) => buttons.length > 0);
  if (answers.length > 0)
    return [answers.flatMap((buttons) => (answers.length > 1 ? buttons.slice(0, 1) : buttons))];
  const options = platoons
    .filter((platoon) => canBeSent(playerView, platoon))
    .flatMap((platoon) =>
      listQuickMissions(playerView, platoon).map((quick) =>
        quickOption(playerView, platoon, { ...quick, label: `${platoon.plan.name}: ${quick.label}` }),
      ),
    )
    .slice(0, MOST_OPTIONS);
  return options.length > 0 ? [inputMenu('quick', 'Send a platoon to an objective…', options)] : [];
}

function supportRows(playerView: PlayerView): Row[] {
  const { view, force } = playerView;
  const { scans, bombardments, aircraft } = view.scenario.forces[force.side];
  const allowance = { scan: scans, bombard: bombardments, air: aircraft.length };
  const buttons = SUPPORTS.filter((kind) => allowance[kind] > 0).map((kind): Button => {
    const [hex, remaining = 0] = [force.support?.calls[kind], force.support?.left[kind]];
    if (hex)
      return {
        input: controls.id('do', `${kind} none`),
        label: `✕ ${SUPPORT_LABELS[kind]} ${hex}`,
        tone: 'primary',
      };
    return {
      input: controls.id('pick', kind),
      label: `${SUPPORT_LABELS[kind]} (${remaining})`,
      disabled: !canCall(playerView, kind),
    };
  });
  return buttons.length > 0 ? [buttons] : [];
}

/** This is the first screen for the commander, and for a leader of several platoons. */
export function companyPanel(playerView: PlayerView): Panel {
  const { view, force, isCommander, isOpen } = playerView;
  const remaining = force.platoons.filter(({ status }) => status !== 'gone');
  const openButtons = platoonButtons(remaining, (id) => controls.id('open', id)).map((button) => ({
    ...button,
    anyStep: true,
  }));
  return {
    lines: present([
      ...situationLines(playerView),
      force.isCutOff && CUT_OFF,
      ...force.platoons.map((platoon) => platoonLine(view, platoon)),
      isOpen && isCommander && reminderLine(view, force),
      supportLine(view, force),
      submissionLine(playerView),
    ]),
    picture: drawBoard(view),
    rows: [
      ...choiceRows('platoon', 'Open a platoon…', openButtons),
      ...(isOpen && isCommander ? [...missionRows(playerView), ...supportRows(playerView)] : []),
      ...(isOpen ? [[TYPE, ...finishButtons(playerView)]] : []),
    ],
    aside: reportButton(playerView),
  };
}
