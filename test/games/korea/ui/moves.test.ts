import { describe, expect, it } from 'vitest';
import { korea } from '../../../../src/games/korea/index.js';
import { shows, viewportOf } from '../../../../src/games/korea/picture/camera.js';
import { formatSquare } from '../../../../src/games/korea/rules/units.js';
import { cameraOf } from '../../../../src/games/korea/ui/camera.js';
import { cityNamed, Players } from '../player.js';

const portOf = (name: string) => formatSquare(cityNamed(name).ports[0]!);
/** On the plain north-west of Mukden. */
const skirmish = (more = {}) =>
  new Players({ blue: 'INF 22,2; INF 22,3; ARM 22,4; AIR 22,5', red: 'INF 30,3; INF 60,3', ...more });

describe('an order', () => {
  it('is shown before it is final, and can be discarded', () => {
    const players = skirmish();
    const { state } = players;
    players.choose('Give an order', 'All ·').choose('Choose a goal', 'Attack Red 1');
    expect(players.text).toMatch(/1-4 attack Red 1.*attacking.*\n⚔️ 1 battle to come: 5-1/);
    expect(players.click('Discard').state).toBe(state);
    expect(players.uiState.standing).toEqual([]);
  });

  it('is carried out just as it was shown', () => {
    const players = skirmish().type('1 to 24,2', '2 to 24,5');
    const { moves } = players.uiState.draft!;
    expect(players.click('Confirm').position.made.map(({ move }) => move)).toEqual(moves);
    expect([players.square('blue', 1), players.square('blue', 2)]).toEqual(['24,2', '24,5']);
  });

  it('that is refused names the unit and the rule, and changes nothing', () => {
    const players = skirmish().type('1 to 24,2');
    const { state, uiState } = players;
    expect(players.refusal('3 fly to 30,6; done')).toBe(
      'Blue 3 (armour) cannot fly: only air cavalry flies. (Rule 10)',
    );
    expect([players.state, players.uiState]).toEqual([state, uiState]);
  });

  it('may send a unit to the square that an earlier one empties', () => {
    const players = skirmish().type('1 to 24,2; 2 to 22,2; confirm');
    expect([players.square('blue', 1), players.square('blue', 2)]).toEqual(['24,2', '22,2']);
  });

  it('stands, and takes one tap in each later turn', () => {
    const players = skirmish().type('1 to 22,0; 2 to 45,0; done', 'done');
    expect(players.text).toMatch(/Standing order: \*\*2 to 45,0\*\*: on the way \(about 1 more turn\)/);
    players.click('done').type('done').click('Carry out');
    expect([players.square('blue', 2), players.uiState.standing]).toEqual(['45,0', []]);
  });

  it('that stands can be put off, brought back, or dropped', () => {
    const players = skirmish().type('1 to 45,0; 2 to 45,6; done', 'done').click('Later', 'Moves done');
    expect(players.text).toContain('Your standing orders have not been carried out');
    players.click('Back', 'Orders').choose('Drop an order', '1 to 45,0').click('Preview');
    expect(players.uiState.draft!.orders.map(({ units }) => units)).toEqual([[2]]);
    expect(players.type('2 halt').uiState).toMatchObject({ draft: null, standing: [] });
  });

  it("can be given during the enemy's turn", () => {
    const players = skirmish();
    players.seat = 'red';
    expect(players.type('2 to 55,3').note).toBe('Kept for your next turn: 2 to 55,3.');
    expect(players.refusal('done')).toBe("It is Blue's turn. (Rule 5)");
    players.seat = null;
    expect(players.type('done').click('Carry out').square('red', 2)).toBe('55,3');
  });
});

describe('the Inchon landing', () => {
  const inchon = () => new Players({ scenario: 'inchon' });

  it("attacks the city's garrison", () => {
    expect(inchon().type('marines land at Inchon').text).toMatch(/attack Inchon by sea.*\n.*to come: 4-1/);
  });

  it.each(['marines land near Inchon', 'air fly to Seoul'])('says that %j stops short', (text) => {
    const { text: preview } = inchon().type(text);
    expect(preview).toContain('stopping short of the enemy there');
    expect(preview).not.toContain('battle');
  });

  it('makes room in the port, so that ships land in every turn', () => {
    const players = inchon().type('all land at Inchon');
    const [sailed, previews]: [number[], string[]] = [[], []];
    while (!players.position.result) {
      if (players.side === 'blue') {
        previews.push(players.click('Orders').text);
        players.click('Back');
      }
      const { side } = players;
      players.type('done');
      if (players.position.phase === 'battles') players.type('fight all');
      if (side === 'blue') sailed.push(players.position.accounts.at(-1)!.sailed);
    }
    expect(sailed).toEqual([4, 5, 4, 4, 4]);
    expect(previews[0]).toContain('17 unable to sail until the port is taken');
    expect(previews[3]).toContain('19 ashore, 6 queuing to sail');
    expect(previews[4]).toContain('23 ashore, 2 too late to sail');
  });

  it('lets ships follow marines who are under an order of their own', () => {
    expect(inchon().refusal('3 sail to Kunsan')).toContain('only marines land');
    const players = inchon().type('marines land at Kunsan', '3 sail to Kunsan; done', 'done');
    expect(players.click('Carry out').square('blue', 3)).toBe(portOf('Kunsan'));
  });

  it('opens with the whole army in view, near enough to read its numbers', () => {
    const { view, uiState, field, side } = inchon();
    const camera = cameraOf({ view, uiState, field, side });
    expect([camera.zoom, field.unitsOf(side).filter(({ at }) => !shows(camera, at))]).toEqual([6, []]);
  });
});

describe('a preview promises nothing that cannot come true', () => {
  const [pusan, kunsan] = [portOf('Pusan'), portOf('Kunsan')];
  const besideKunsan = formatSquare(cityNamed('Kunsan').ports[0]! + 1);

  it.each([
    [`INF ${pusan}; INF ${kunsan}`, 'INF 30,3', 'unable to sail, as the port is full'],
    [`INF ${pusan}`, `INF ${besideKunsan}`, 'unable to sail while the enemy is next to the port'],
  ])('of a voyage, with %s against %s', (blue, red, words) => {
    expect(new Players({ blue, red }).type('1 sail to Kunsan').text).toContain(words);
  });

  it('of a march that is longer than the match', () => {
    const players = skirmish();
    players.state = { ...players.state, position: { ...players.position, turn: 196 } };
    expect(players.type('1 to Pusan').text).toMatch(/about \d more turns, and you have only 1\)/);
    expect(players.type('done', 'done').click('Orders').text).toContain(
      'still on the way when the match ends',
    );
    players.type('done').seat = 'blue';
    expect(players.refusal('1 to Seoul')).toBe('You have had your last turn.');
    expect(players.text).not.toContain('kept for your turn');
  });
});

describe('by buttons', () => {
  it("a whole army's first page of goals has the cities of the front", () => {
    const { options } = new Players().choose('Give an order', 'All ·').menu('Choose a goal')!;
    expect(options.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['To Seoul', 'To Kaesong', 'To Sariwon']),
    );
  });

  it('a picked unit shows its reach, and marches to the cursor', () => {
    const players = skirmish().choose('Give an order', 'Blue 1 ');
    expect(players.panel.picture!.description.join(' ')).toMatch(/reach/);
    expect(players.click('×1', '▶', '×4', '×12', '▲').text).toContain('Cursor: 26,1');
    expect(players.text).toContain('costs 12');
    expect(players.click('March here', 'Confirm').square('blue', 1)).toBe('26,1');
  });

  it('a group is put together unit by unit', () => {
    const players = skirmish().choose('Give an order', 'All infantry').click('Add units');
    players.choose('Add units', 'Blue 3').choose('Add units', '✓ Blue 1').click('Choose a goal');
    expect(players.text).toContain('**2, 3**: 1 infantry, 1 armour.');
  });

  it('the cursor attacks an enemy, and drops air cavalry', () => {
    const players = skirmish().type('4').click('×1', '×4', '▶', 'Fly here', 'Confirm');
    expect([players.square('blue', 4), players.position.made[0]!.move.kind]).toEqual(['34,5', 'fly']);
    players.type('3').click('Jump').choose('An enemy unit', 'Red 1').click('Attack here');
    expect(players.text).toContain('1 battle to come: 2-1');
  });

  it('a unit sails to a port, and marines land on a beach', () => {
    const players = new Players({ blue: `ARM ${portOf('Pusan')}; MRN ${portOf('Mokpo')}`, red: 'INF 30,3' });
    players.choose('Give an order', 'Blue 1').choose('Choose a goal', 'To Inchon').click('By sea', 'Confirm');
    expect(players.square('blue', 1)).toBe(portOf('Inchon'));
    const { map } = players.field.theatre;
    const beach = Array.from({ length: 4000 }, (_, index) => index + 6000).find(map.isBeach)!;
    players.type('2', `look ${formatSquare(beach)}`).click('Land here', 'Confirm');
    expect(players.square('blue', 2)).toBe(formatSquare(beach));
  });
});

describe('Cancel', () => {
  it('takes back the last order, with what stood of it', () => {
    const players = skirmish().type('4 to 45,6; confirm');
    const [{ position }, { standing }] = [players, players.uiState];
    players.type('1-3 to 50,0; confirm').click('Cancel');
    expect([players.position, players.uiState.standing, players.note]).toEqual([
      position,
      standing,
      'Cancelled the moves of 3 units.',
    ]);
  });

  it('takes back one move with its attack, or the whole turn', () => {
    const players = skirmish().type('1 to 23,0; ok', '2,3 attack 1; ok').click('↩');
    expect(players.field.unitsOf('blue').filter(({ hasMoved }) => hasMoved)).toHaveLength(2);
    expect(players.type('cancel all').position).toEqual(skirmish().position);
    expect(players.refusal('cancel')).toBe('There is no move to cancel. (Rule 9)');
  });
});

describe('Moves done', () => {
  it('asks first if nothing has moved', () => {
    const players = skirmish().click('Moves done');
    expect([players.position.turn, players.text]).toEqual([
      0,
      expect.stringContaining('You have moved nothing.'),
    ]);
    expect(players.click('Yes').position.turn).toBe(1);
  });

  it.each([
    [['1 to 28,0', 'standing']],
    [['1 to 28,0; 2 to 26,6']],
    [['1 halt; 2 to 26,6']],
    [['1 to 28,0; 2 to 45,6; confirm']],
  ])('does not ask about standing orders that were put aside, after %j', (texts) => {
    const players = skirmish().type('1 to 45,0; 2 to 45,6; done', 'done').click('Later');
    expect(players.type(...texts).click('Moves done').position.turn).toBe(3);
  });

  it('names the units whose standing orders are left undone', () => {
    const players = skirmish().type('1 to 45,0; 2 to 45,6; done', 'done', 'later', '1 to 28,0');
    expect(players.click('Moves done').text).toContain('have not been carried out this turn for Blue 2.');
  });

  it.each([[['all attack 1; done']], [['all attack 1', 'end turn']], [['all attack 1; confirm', 'done']]])(
    'asks about attacks when %j is typed',
    (texts) => {
      const asked = () => skirmish({ confirmsAttacks: true }).type(...texts);
      expect([asked().position.phase, asked().text]).toEqual([
        'moves',
        expect.stringContaining('called off'),
      ]);
      const answered = [asked().click('Yes'), asked().type('yes'), asked().type('done')];
      expect(answered.map(({ position }) => position.phase)).toEqual(['battles', 'battles', 'battles']);
    },
  );

  it('tells of the attacks even when it has another doubt', () => {
    const players = new Players({ blue: 'INF 24,2', red: 'INF 25,2', confirmsAttacks: true });
    expect(players.click('Moves done').text).toContain('You have moved nothing. These attacks cannot');
  });

  it('asks about attacks only those who want to be asked', () => {
    const phases = [false, true].map(
      (confirmsAttacks) => skirmish({ confirmsAttacks }).type('all attack 1').click('done').position.phase,
    );
    expect(phases).toEqual(['battles', 'moves']);
  });
});

describe('the map', () => {
  it('has five zooms, and pans to the edge', () => {
    const players = skirmish().type('look Seoul zoom 1');
    const zooms = [1, 2, 3, 4].map(() => players.click('+').uiState.camera!.zoom);
    expect([zooms, players.labels.includes('+')]).toEqual([[2, 4, 8, 12], false]);
    const { centre } = players.uiState.camera!;
    expect(players.click('▶').uiState.camera!.centre).toBeGreaterThan(centre);
    expect(players.type('look 1,0').labels).not.toContain('◀');
  });

  it("frames a move near the edge of a scenario's area without looking far beyond it", () => {
    const { view, uiState, field, side } = new Players({ scenario: 'pusan' }).type('marines land at Yosu');
    expect(
      viewportOf(cameraOf({ view, uiState, field, side })).south - field.theatre.scenario.area!.south,
    ).toBeLessThanOrEqual(3);
  });

  it('jumps to any city or unit of the full war', () => {
    const players = new Players().click('Map', 'Jump').choose('A city', 'Yosu');
    expect(players.uiState.camera).toEqual({ centre: cityNamed('Yosu').centre, zoom: 8 });
    players.click('Jump').choose('An enemy unit', 'Red 80');
    expect(formatSquare(players.uiState.camera!.centre)).toBe(players.square('red', 80));
    expect(players.text).toContain('Red 80 (marines)');
    expect(players.click('Jump').choose('One of your units', 'Blue 57').uiState.picked).toEqual([57]);
  });
});

it('a damaged UI state is a clean one', () => {
  expect(korea.ui.parseUiState({ standing: 'everywhere' })).toEqual(korea.ui.parseUiState(null));
});
