import { uniq } from 'es-toolkit';
import { fitInRow } from '../../src/kit/ui/phone.js';
import { type BotRequest, type Message, rowsOf } from '../../src/sandbox/index.js';

function buttonRowsIn({ path, body }: BotRequest): string[] {
  const { components } = Object(path.endsWith('/callback') ? Object(body).data : body);
  return rowsOf({ components: components ?? [] } as Message)
    .filter((row) => row.components.every(({ type }) => type === 2))
    .map((row) => row.components.map(({ label }) => label).join('\n'));
}

/** The labels of each row of buttons that is too wide for a phone. */
export function wrappingRows(requests: readonly BotRequest[]): string[][] {
  return uniq(requests.flatMap(buttonRowsIn))
    .map((row) => row.split('\n'))
    .filter((labels) => !fitInRow(labels));
}
