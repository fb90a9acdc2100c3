import { outcomeOf } from '../../../kit/ui/wording.js';
import { withoutMarkup } from '../../../lib/text.js';
import { mapContentOf } from '../picture/content-of-view.js';
import { plainMap } from '../picture/index.js';
import type { KoreaView } from '../rules/position.js';
import { formatSquare, numberOf, SIDE_NAMES, SIDES } from '../rules/units.js';
import { fieldOf } from '../scenarios/index.js';
import { scoreLine, turnReport } from './news.js';
import { describeAims, explainEnding, turnName } from './words.js';

export function plainText(view: KoreaView): string {
  const field = fieldOf(view);
  const { result, accounts } = view;
  const standing = result ? outcomeOf(result, SIDE_NAMES, explainEnding) : `It is ${turnName(view.turn + 1)}`;
  const forces = SIDES.flatMap((side) => {
    const units = field
      .unitsOf(side)
      .map(({ id, type, at }) => `${numberOf(id)} ${type} ${formatSquare(at)}`);
    const cities = field.citiesOf(side).map(({ name }) => name);
    return [
      `${SIDE_NAMES[side]}'s units: ${units.join('; ') || 'none'}`,
      `${SIDE_NAMES[side]}'s cities: ${cities.join(', ') || 'none'}`,
    ];
  });
  const news = accounts.slice(-1).flatMap((turnSummary) => turnReport(field, turnSummary));
  return [
    `${field.theatre.scenario.title}. ${standing}.`,
    scoreLine(field, view),
    describeAims(field),
    ...news.map(withoutMarkup),
    ...forces,
    plainMap(mapContentOf(field, view)),
  ].join('\n');
}
