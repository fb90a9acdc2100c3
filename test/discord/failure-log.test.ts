import { DiscordAPIError } from 'discord.js';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { FailureLog } from '../../src/discord/failure-log.js';

it.each([
  ['an answer that came too late', 10062, 404, 'warn'],
  ['an answer whose token ran out during an outage', 50027, 401, 'warn'],
  ['a malformed message', 50035, 400, 'error'],
])('logs %s at the right level', (_, code, status, wanted) => {
  const levels: number[] = [];
  const log = pino({}, { write: (line) => levels.push(JSON.parse(line).level) });
  const error = new DiscordAPIError({ code, message: '' }, code, status, 'POST', '', {});
  new FailureLog(log, () => 0).note('An interaction failed', error);
  expect(levels).toEqual([log.levels.values[wanted]]);
});
