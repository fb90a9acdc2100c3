import { describe, expect, it } from 'vitest';
import { chancesOf } from '../../../../src/games/korea/rules/battles/combat.js';
import { oddsOfBattle } from '../../../../src/games/korea/rules/battles/division.js';
import { findRetreats } from '../../../../src/games/korea/rules/battles/retreats.js';
import { decided, sketch } from './support.js';

const oddsIn = ({ field, position }: ReturnType<typeof decided>) =>
  position.battles.map((battle) => oddsOfBattle(field, battle));

/** With room to retreat on every side. */
function inOpenCountry(rows: string[]) {
  const margin = ['', '', ''];
  return [...margin, ...rows, ...margin].map((row) => `...${row}`.padEnd(14, '.'));
}

describe("the computer's attacks", () => {
  it('masses against one enemy rather than attacking two at poor odds', () => {
    const turn = decided(
      sketch(['.........', 'I......i.', 'I........', 'I........', '.........', '.......i.', '.........']),
    );
    expect(oddsIn(turn)).toEqual([{ attack: 3, defence: 1 }]);
  });

  it('makes no attack that is expected to lose', () => {
    expect(decided(sketch(inOpenCountry(['I.....t']))).position.battles).toEqual([]);
  });

  it('steps out of a contact that would force a bad attack', () => {
    const turn = decided(sketch(inOpenCountry(['It'])));
    expect(turn.position).toMatchObject({ turn: 1, battles: [] });
  });

  it('surrounds a defender, so that it cannot retreat', () => {
    const { field } = decided(
      sketch(['.........', '.........', '.I.......', '.I..i....', '.I.......', '.........', '.........']),
    );
    expect(findRetreats(field, field.unit(101)!)).toEqual([]);
  });

  it('brings infantry to pay for an exchange, rather than risk armour', () => {
    const { field, position } = decided(sketch(['........', 'T.......', 'I....i..', '........']));
    expect(field.listed(position.battles[0]!.attackers).map(({ type }) => type)).toContain('INF');
  });

  it('goes on to odds with no exchange when it has the strength', () => {
    const turn = decided(sketch(['........', 'T.......', 'T....i..', 'T.......', '........']));
    expect(chancesOf(oddsIn(turn)[0]!)).toMatchObject({ EX: 0, AE: 0 });
  });

  it('soaks off a strong neighbour, and fights that battle last', () => {
    const turn = decided(sketch(inOpenCountry(['I..^t', 'T...i~', 'T...~~'])));
    expect(oddsIn(turn)).toEqual([
      { attack: 4, defence: 1 },
      { attack: 1, defence: 2 },
    ]);
  });

  const river = {
    rivers: [
      {
        name: 'River',
        corners: [
          [5, 0],
          [5, 5],
        ] as [number, number][],
      },
    ],
  };

  it('crosses a river to keep the defender from being doubled', () => {
    const turn = decided(sketch(['.......', '.I.....', '.I..i..', '.I.....', '.......'], river));
    expect(oddsIn(turn)).toEqual([{ attack: 3, defence: 1 }]);
  });

  it('attacks across a river only when the doubled odds are good', () => {
    const across = (unit: string) =>
      oddsIn(decided(sketch(['....~', `.${unit}..~`, `.${unit}..i`, `.${unit}..~`, '....~'], river)));
    expect(across('T')).toEqual([{ attack: 6, defence: 2 }]);
    expect(oddsIn(decided(sketch(['....~', '.I..~', '.I..t', '.I..~', '....~'], river)))).toEqual([]);
  });
});
