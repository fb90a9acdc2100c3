import { describe, expect, it } from 'vitest';
import { leadOf, platoonOf } from '../../../src/games/company/rules/forces.js';
import { missionName } from '../../../src/games/company/rules/format.js';
import { isSameMission } from '../../../src/games/company/rules/orders.js';
import type { CompanyState } from '../../../src/games/company/rules/state.js';
import { opposite, SIDES, type Side } from '../../../src/games/company/rules/troops.js';
import { rules, scenarios } from '../../../src/games/company/scenarios/index.js';
import { reportLines } from '../../../src/games/company/text/report.js';
import { answerLine, platoonLine, supportLine } from '../../../src/games/company/text/status.js';
import type { Role } from '../../../src/kit/roles.js';
import { inPlay, PanelUser } from './panel-user.js';
import { RandomMatch, SCENARIOS } from './random-play.js';
import { skirmish } from './skirmish.js';

describe('what a player is told', () => {
  it('stops promising a mission that another has replaced', () => {
    const match = inPlay();
    const [commander, leader] = [new PanelUser(match, 'attacker.co'), new PanelUser(match, 'attacker.p1')];
    commander.type('1 advance A10');
    match.commit();
    leader.type('ask seize B6');
    commander.type('1 approve');
    match.commit();
    commander.type('1 hold C9');
    expect(leader.text).toContain('Seize B6 was approved, but another mission has replaced it');
    commander.type('1 cancel');
    expect(leader.text).toContain('Seize B6 is approved, and in transit');
    commander.type('1 hold C9');
    match.commit();
    expect(leader.text).not.toMatch(/in transit|C9/);
  });

  it('does not land the HQ by itself', () => {
    const user = new PanelUser(inPlay('hot-landing'), 'attacker');
    user.type('hq advance A12');
    expect(user.text).toContain('Advance A12, still in orbit');
    expect(user.tap('1 Platoon: Land').read('Units')).toContain('Advance A12, landing this turn');
  });

  it('says why an objective that the enemy carried has not changed hands', () => {
    const match = skirmish({
      objectives: [{ hex: 'G7', points: 5, holder: 'defender' }],
      ours: '1b F7',
      theirs: '1b G7',
    })
      .disarm('1a', '1c')
      .edit('attacker', '1b', { tested: ['assaults'] })
      .turn('1 seize G7', '', { d10: [2, 2, 2, 2, 10, 10, 2], d6: 5 });
    const lines = reportLines(match.view('defender')).filter((line) => /⚔️|🚩/u.test(line));
    expect(lines).toEqual([
      expect.stringContaining('carried the hex'),
      '🚩 G7 still counts for us: only unshaken infantry takes an objective.',
    ]);
  });
});

/** Finds the lines of a post's report that contradict the state. */
function untrueReports(state: CompanyState, side: Side, role: Role<Side>) {
  const lines = reportLines(rules.view(state, role));
  const force = state.forces[side];
  const { objectives, forces } = scenarios.get(state.scenario);
  const sectionNamed = (line: string) =>
    force.sections.find(({ id }) => line.toLowerCase().includes(`**${id}**`));
  const isForfeit = lines.some((line) => line.includes('forfeits'));
  return lines.filter((line) => {
    const section = sectionNamed(line);
    const [, owner] = /(Our|Enemy) flag flies/.exec(line) ?? [];
    if (owner) {
      const [holder, rival] = owner === 'Our' ? [side, 'Enemy'] : [opposite(side), 'Our'];
      return objectives.some(
        ({ hex }, index) =>
          line.includes(`${hex} `) &&
          (state.holders[index] !== holder ||
            lines.some(
              (other) => other.includes(`${rival} assault on ${hex} `) && other.includes('carried'),
            )),
      );
    }
    const [, hex, holder] = /(\w+) \(.* counts for (us|the enemy)/.exec(line) ?? [];
    if (hex)
      return (
        state.holders[objectives.findIndex((each) => each.hex === hex)] !==
        (holder === 'us' ? side : opposite(side))
      );
    const [, shortage] = /has a stand (low|out)/.exec(line) ?? [];
    if (shortage) return !section?.hex || !section.stands.some(({ ammunition }) => ammunition === shortage);
    if (line.includes('has recovered')) return section?.shakenUntil !== null;
    if (line.includes('has dug in')) return !section?.hex || !line.includes(section.hex);
    if (/wiped out|left the field/.test(line) && section) return section.hex !== null;
    if (line.includes('now acts as HQ')) return !isForfeit && force.hq !== section?.id;
    const plan = forces[side].platoons.find(({ name }) => line.includes(`**${name}**`));
    if (plan && line.includes('stands firm')) return platoonOf(force, plan.id).isBroken;
    if (plan && line.includes('received its mission'))
      return !leadOf(force, plan.id) || !line.includes(missionName(platoonOf(force, plan.id).mission!));
    return false;
  });
}

/** Finds what a post was promised before a turn that the turn did not bring. */
function brokenPromises(before: CompanyState, after: CompanyState, side: Side, role: Role<Side>) {
  const view = rules.view(before, role);
  return view.forces[0]!.platoons.flatMap((platoon) => {
    const text = `${platoonLine(view, platoon)} ${answerLine(platoon)}`;
    const { mission, transit, hasArrived, isBroken } = platoonOf(after.forces[side], platoon.plan.id);
    const isKept = [
      !text.includes('landing this turn') || hasArrived,
      !text.includes('arrives this turn') || isSameMission(mission, platoon.transit!.mission),
      !text.includes('approved, and in transit') ||
        isBroken ||
        [mission, transit].some((each) => isSameMission(each, platoon.request!.mission)),
    ];
    return isKept.every(Boolean) ? [] : text;
  });
}

function promisesAfterTheEnd(state: CompanyState, role: Role<Side>) {
  const view = rules.view(state, role);
  const force = view.forces[0]!;
  return [
    supportLine(view, force),
    ...force.platoons.flatMap((platoon) => [platoonLine(view, platoon), answerLine(platoon)]),
  ].filter((line) => /this turn|on turn \d+$|in transit|asks/.test(line ?? ''));
}

describe('in seeded random games', () => {
  it.each(SCENARIOS)('no report or status of %s contradicts the state', (scenario) => {
    const faults: unknown[] = [];
    for (let seed = 0; seed < 10; seed++) {
      const match = new RandomMatch(scenario, seed);
      while (match.state.stage !== 'over') {
        for (const side of SIDES) match.plan(side);
        const before = match.state;
        match.commit();
        const { state } = match;
        for (const side of SIDES)
          for (const role of [side, `${side}.p1`] as const)
            faults.push(
              ...untrueReports(state, side, role),
              ...brokenPromises(before, state, side, role),
              ...(state.result ? promisesAfterTheEnd(state, role) : []),
            );
      }
    }
    expect(faults).toEqual([]);
  });
});
