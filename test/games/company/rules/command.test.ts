import { describe, expect, it } from 'vitest';
import { teams } from '../../../../src/games/company/scenarios/teams.js';
import { SCENARIOS } from '../random-play.js';
import { skirmish } from '../skirmish.js';

const TWO = { platoons: [{}, {}] };
const goalsOf = (match: ReturnType<typeof skirmish>) =>
  match.platoon().sections.map(({ course }) => course!.goal);
/** Starts turn 2 with the platoon 4 hexes from its HQ. */
const outOfTouch = () => skirmish({ ours: 'hq A10; 1 E10' }).turn();

describe('3 Command', () => {
  it('3.1 only the commander gives a mission, only its leader sets its tactics, and it lasts', () => {
    const match = skirmish({ attacker: TWO });
    expect(match.refusal('attacker.p1', '1 advance G12')).toMatch(/^1 Platoon: only the commander/);
    expect(match.refusal('attacker.p2', '1 ambush')).toMatch(/^1 Platoon: only its own leader/);
    expect(match.refusal('attacker.co', '1 ambush')).toMatch(/^1 Platoon: only its own leader/);
    expect(match.refusal('attacker.co.p1', '1 advance G12; 1 ambush')).toBe('allowed');
    expect(match.turn('1 advance G12').turn().ours('1a').hex).toBe('G12');
  });

  it('3.2 a side has up to five posts, the commander first, who fills those that are empty', () => {
    const postsOf = (scenario: string, side: string) =>
      teams.postsOf({ scenario }).filter((post) => post.side === side);
    expect(teams.emptyPostsGoTo).toBe('senior');
    for (const posts of SCENARIOS.flatMap((id) => [postsOf(id, 'attacker'), postsOf(id, 'defender')])) {
      expect(posts[0]!.name).toBe('Commander');
      expect(posts.length).toBeLessThanOrEqual(5);
    }
    expect(postsOf('hot-landing', 'defender').at(-1)!.name).toMatch(/3 Platoon and Tank Platoon/);
  });

  it('3.3 a mission takes effect at once on turn 1, for the HQ, or within 3 hexes of it', () => {
    expect(skirmish({ ours: '1 E10' }).turn('1 advance G10').ours('1a').hex).toBe('G10');
    expect(skirmish({ ours: 'hq B10; 1 E10' }).turn().turn('1 advance G10').ours('1a').hex).toBe('G10');
    expect(outOfTouch().turn('hq advance A8').ours('hq').hex).toBe('A8');
  });

  it('3.3 any other is in transit for a turn, unknown to its leader, and a newer one replaces it', () => {
    const match = outOfTouch().order('attacker', '1 advance G10');
    const transit = { mission: { verb: 'advance', hex: 'G10' }, arrives: 3 };
    expect(match.platoon().transit).toEqual(transit);
    expect(match.turn().ours('1a').hex).toBe('E10');
    expect(match.platoon().transit).toEqual(transit);
    expect(match.platoon('1', 'attacker.p1')).toMatchObject({ transit: null, mission: { verb: 'hold' } });
    expect(match.fork().turn().ours('1a').hex).toBe('G10');
    expect(match.fork().turn('1 advance G10').ours('1a').hex).toBe('G10');
    expect(match.turn('1 advance E8').ours('1a').hex).toBe('E10');
    expect(match.turn().ours('1a').hex).toBe('E8');
  });

  it('3.3 each section at first holds its own hex', () => {
    expect(goalsOf(skirmish({ ours: '1a C9; 1b H12; 1c K11' }))).toEqual(['C9', 'H12', 'K11']);
  });

  it('3.4 by default the first section takes the mission hex, and the others the best cover, then the nearest', () => {
    const match = skirmish({ terrain: { woods: ['H9'] }, ours: '1a C9; 1b C9; 1c B9' });
    expect(goalsOf(match.order('attacker', '1 advance G9'))).toEqual(['G9', 'H9', 'F9']);
  });

  it('3.4 tactics stay within leeway, apply at once, and last until the mission changes', () => {
    const match = skirmish({ ours: '1 C11' }).order('attacker', '1 advance G11');
    expect(match.refusal('attacker.p1', '1b to J11')).toMatch(
      /^1 Platoon: 1B's goal J11 is 3 hexes .* leeway of 2/,
    );
    expect(match.refusal('attacker.p1', '1 via E5')).toMatch(/^1 Platoon: going by E5/);
    match.order('attacker.p1', '1b to I11; 1 via D9; 1 target H5').turn();
    expect([...match.ours('1a').trail, match.ours('1a').hex]).toContain('D9');
    match.turn().turn();
    expect([match.ours('1a').hex, match.ours('1b').hex]).toEqual(['G11', 'I11']);
    expect(match.turn('1 hold G12').turn().platoon().tactics).toEqual({
      goals: {},
      waypoint: null,
      target: null,
      fire: 'free',
    });
  });

  it('3.4 an ambush holds its fire beyond 2 hexes until it is fired on', () => {
    const hidden = skirmish({ terrain: { woods: ['E7'] }, ours: '1b E7', theirs: '1b H7' }).turn('1 ambush');
    expect(hidden.events('fire')).toEqual([]);
    expect(skirmish({ ours: '1b F7', theirs: '1b H7' }).turn('1 ambush').events('fire')).toHaveLength(1);
    const exposed = skirmish({ ours: '1b E7', theirs: '1b H7' }).turn('1 ambush');
    expect(exposed.events('fire')).toEqual([]);
    expect(exposed.turn().events('fire')).toHaveLength(1);
  });

  it('3.4 whoever knows of an arriving mission may set its tactics, and tactics for the old one lapse', () => {
    const match = outOfTouch().turn('1 advance H10');
    expect(match.fork().turn('1a to G10').ours('1a').hex).toBe('G10');
    expect(match.order('attacker.p1', '1a to D10').turn().ours('1a').hex).toBe('H10');
  });

  it('3.5 a request waits for an answer, and once approved travels like any mission', () => {
    const match = outOfTouch().order('attacker.p1', '1 ask seize G10').turn();
    expect(match.platoon('1', 'attacker.co').request).toEqual({
      mission: { verb: 'seize', hex: 'G10' },
      status: 'pending',
    });
    expect(match.refusal('attacker.p1', '1 approve')).toMatch(/only the commander/);
    const refused = match.fork().order('attacker.co', '1 decline').turn();
    expect(refused.view('attacker.p1').report).toContainEqual(expect.objectContaining({ type: 'declined' }));
    expect(refused.platoon().request).toBeNull();
    expect(match.order('attacker.co', '1 approve').turn().platoon('1', 'attacker.p1').request?.status).toBe(
      'approved',
    );
    expect(match.turn().platoon()).toMatchObject({ request: null, mission: { verb: 'seize', hex: 'G10' } });
  });

  it('3.5 a commander who declines, and then gives that very mission, has approved it', () => {
    const match = outOfTouch().order('attacker.p1', '1 ask seize G10');
    match.order('attacker.co', '1 decline; 1 seize G10').turn();
    expect([match.events('declined'), match.platoon().request?.status]).toEqual([[], 'approved']);
  });

  it('3.6 a leader has his own contacts now and the others a turn late, and the commander has all at once', () => {
    const match = skirmish({ terrain: { woods: ['A10-M10'] }, attacker: TWO, ours: '2 A7', theirs: '1 L7' });
    match.turn('', '1 advance I7');
    expect(match.contacts('attacker.p2')).toContain('I7');
    expect(match.contacts('attacker.co')).toContain('I7');
    expect(match.view('attacker.p1').contacts).toEqual([]);
    expect(match.turn().view('attacker.p1').contacts).toContainEqual(
      expect.objectContaining({ hex: 'I7', isStale: true }),
    );
  });

  it("3.7 the commander's commit is the side's one submission, and leaders edit until then", () => {
    const match = skirmish({ attacker: TWO }).order('attacker.p1', '', 'ready');
    expect(match.waitingOn).toEqual(['attacker.co', 'attacker.p2', 'defender.co', 'defender.p1']);
    expect(match.refusal('attacker.p1', '1 ambush')).toBe('allowed');
    expect(match.order('attacker.co', '', 'ready').waitingOn).toEqual(['defender.co', 'defender.p1']);
    expect(match.refusal('attacker.p2', '2 ambush')).toMatch(/orders for this turn are in/);
  });

  it('3.7 a commander can wait for his leaders, with or without a last look', () => {
    const start = skirmish({ attacker: TWO }).order('defender', '', 'ready');
    const standing = start.fork().order('attacker.co', '', 'standby').order('attacker.p1', '', 'ready');
    expect(standing.waitingOn).toEqual(['attacker.p2']);
    expect(standing.order('attacker.p2', '', 'ready').state.turn).toBe(1);
    const waiting = start.fork().order('attacker.co.p2', '', 'wait').order('attacker.p1', '', 'ready');
    expect(waiting.waitingOn).toEqual(['attacker.co', 'attacker.p2']);
    expect(waiting.order('attacker.co.p2', '', 'wait').state.turn).toBe(1);
    expect(start.order('attacker.p1', '', 'wait').order('attacker.co', '', 'ready').waitingOn).toEqual([
      'attacker.p1',
    ]);
  });

  it('3.7 when time runs out, what was given counts, nothing else changes and nobody is recalled', () => {
    const match = skirmish({ attacker: TWO }).order('attacker.co', '1 advance C12', 'wait');
    for (const role of ['attacker.p1', 'attacker.p2', 'defender'] as const) match.order(role, '', 'silence');
    expect([match.state.turn, match.ours('1a').hex, match.ours('2a').hex]).toEqual([1, 'C12', 'B13']);
  });

  it('3.8 losing the HQ stops missions for a turn, and then the lead section of the first platoon takes over', () => {
    const match = skirmish({ ours: 'hq G8; truck A13', theirs: '1b G6' }).roll({ d10: [2, 10] });
    expect(match.ours('hq').hex).toBeNull();
    expect(match.refusal('attacker', '1 advance C12')).toMatch(/^1 Platoon: the HQ was lost/);
    expect(match.turn().view().forces[0]).toMatchObject({ hq: '1a', isCutOff: false });
    expect(match.turn('1 advance C12').ours('1a').hex).toBe('C12');
    match.destroy('attacker', '1a').turn();
    expect(match.view().forces[0]).toMatchObject({ hq: '1b', isCutOff: false });
  });
});
