import { withoutMarkup } from '../../../lib/text.js';
import { describeBoard } from '../picture/index.js';
import type { ShilohView } from '../rules/view-types.js';
import { accountLines } from './lists.js';

export function plainText(view: ShilohView): string {
  return withoutMarkup([...describeBoard(view), ...accountLines(view)].join('\n'));
}
