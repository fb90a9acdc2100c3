import type { TextPage } from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import type { CompanyView } from '../rules/view.js';
import { reportLines } from './report.js';
import { objectivesLine, platoonLine, scoreLine, sectionLine } from './status.js';

/** These suit any viewer at any step, a finished battle included. */
export function pagesOf(view: CompanyView): TextPage[] {
  const report = reportLines(view);
  const roster = view.forces
    .flatMap(({ platoons }) => platoons)
    .flatMap((platoon) => [platoonLine(view, platoon), ...platoon.sections.map(sectionLine)]);
  return [
    { title: 'Report', lines: report.length > 0 ? report : ['Nothing to report.'] },
    { title: 'Units', lines: roster.length > 0 ? roster : ['Both companies are hidden.'] },
    { title: 'Score', lines: present([scoreLine(view), objectivesLine(view)]) },
  ];
}
