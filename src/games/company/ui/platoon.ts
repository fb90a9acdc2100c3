import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import type { Button, Panel, Row } from '../../../kit/ui/panel.js';
import { capitalised, present } from '../../../lib/text.js';
import { drawBoard } from '../picture/index.js';
import { missionName } from '../rules/format.js';
import { VERB_NAMES, VERBS } from '../rules/orders.js';
import { sectionName } from '../rules/troops.js';
import { type PlatoonView, takesOrders } from '../rules/view.js';
import {
  answerLine,
  platoonLine,
  radioLine,
  sectionLine,
  supportLine,
  trainingLine,
} from '../text/status.js';
import { VERB_HINTS } from '../text/words.js';
import { answerButtons } from './company.js';
import { choiceRows, controls, type InputOption, inputMenu } from './controls.js';
import { canBeSent, listQuickMissions, missionPrefix, quickOption } from './missions.js';
import { BACK, finishButtons, reportButton, situationLines, submissionLine, TYPE } from './panel-parts.js';
import type { PlayerView, UiState } from './state.js';

function takeBackOptions({ isCommander }: PlayerView, { plan, given, request }: PlatoonView): InputOption[] {
  if (given)
    return [{ value: controls.id('do', `${plan.id} cancel`), label: `✕ Take back ${missionName(given)}` }];
  if (isCommander || request?.status !== 'pending') return [];
  return [
    {
      value: controls.id('do', `${plan.id} ask none`),
      label: `✕ Stop asking for ${missionName(request.mission)}`,
    },
  ];
}

function missionRows(playerView: PlayerView, platoon: PlatoonView): Row[] {
  const verbs = VERBS.map((verb) => ({
    value: controls.id('pick', `${missionPrefix(playerView, platoon)} ${verb}`),
    label: `${VERB_NAMES[verb]}…`,
    description: VERB_HINTS[verb],
  }));
  const quick = listQuickMissions(playerView, platoon).map((each) => quickOption(playerView, platoon, each));
  const placeholder = playerView.isCommander ? 'Give a mission…' : 'Ask for a mission…';
  const newMissions = playerView.isCommander && !canBeSent(playerView, platoon) ? [] : [...verbs, ...quick];
  const options = [...takeBackOptions(playerView, platoon), ...newMissions];
  return options.length > 0 ? [inputMenu('mission', placeholder, options)] : [];
}

function tacticsRows({ plan, sections, tactics }: PlatoonView): Row[] {
  const goals = sections.map(({ id }): Button => {
    const goal = tactics.goals[id];
    return {
      input: controls.id('pick', `${id} to`),
      label: `${sectionName(id)} → ${goal ?? '…'}`,
      tone: goal ? 'primary' : 'plain',
    };
  });
  const toggle = (word: string, name: string, hex: string | null): Button =>
    hex
      ? {
          input: controls.id('do', `${plan.id} ${word} none`),
          label: `✕ ${capitalised(word)} ${hex}`,
          tone: 'primary',
        }
      : { input: controls.id('pick', `${plan.id} ${word}`), label: name };
  const fire: Button =
    tactics.fire === 'ambush'
      ? { input: controls.id('do', `${plan.id} free`), label: '✕ Ambush', tone: 'primary' }
      : { input: controls.id('do', `${plan.id} ambush`), label: 'Ambush' };
  return [
    ...choiceRows('goal', "Set a section's goal…", goals),
    [toggle('via', 'Waypoint', tactics.waypoint), toggle('target', 'Target', tactics.target), fire],
  ];
}

function orderRows(playerView: PlayerView, platoon: PlatoonView): Row[] {
  if (!playerView.isOpen || !takesOrders(platoon)) return [];
  if (platoon.isLed)
    return [...missionRows(playerView, platoon), ...(platoon.mission ? tacticsRows(platoon) : [])];
  const answers = answerButtons(platoon, canBeSent(playerView, platoon));
  return [...missionRows(playerView, platoon), ...(answers.length > 0 ? [answers] : [])];
}

function tacticsLine({ tactics: { waypoint, target, fire } }: PlatoonView): string | null {
  const parts = present([
    waypoint && `by way of ${waypoint}`,
    target && `target ${target}`,
    fire === 'ambush' && 'in ambush, holding fire beyond 2 hexes until fired on',
  ]);
  return parts.length > 0 ? `Tactics: ${parts.join(' · ')}` : null;
}

/** Shows one platoon. It is the first screen for a leader who has no other. */
export function platoonPanel(playerView: PlayerView, platoon: PlatoonView, { isZoomed }: UiState): Panel {
  const { view, force, isCommander, isOpen, onlyPlatoon } = playerView;
  const centre = platoon.sections[0]?.hex ?? null;
  const canReset = isOpen && platoon.isLed && takesOrders(platoon) && platoon.mission !== null;
  const reset: Button[] = canReset
    ? [{ input: controls.id('do', `${platoon.plan.id} reset`), label: 'Default tactics' }]
    : [];
  return {
    lines: present([
      ...(onlyPlatoon ? situationLines(playerView) : []),
      platoonLine(view, platoon),
      answerLine(platoon),
      `-# ${trainingLine(platoon)}`,
      ...platoon.sections.map(sectionLine),
      tacticsLine(platoon),
      (isCommander || !platoon.mission) && isOpen && takesOrders(platoon) && radioLine(view, force, platoon),
      onlyPlatoon &&
        isOpen &&
        !takesOrders(platoon) &&
        'You are still awaited each turn, so that the enemy cannot tell.',
      onlyPlatoon && supportLine(view, force),
      onlyPlatoon && submissionLine(playerView),
    ]),
    picture: drawBoard(view, { platoon: platoon.plan.id, closeOn: isZoomed ? centre : null }),
    rows: [
      ...orderRows(playerView, platoon),
      onlyPlatoon
        ? [reportButton(playerView), ...(isOpen ? [TYPE, ...finishButtons(playerView)] : [])]
        : [BACK, ...reset],
    ],
    aside: zoomButton(isZoomed, centre !== null),
  };
}
