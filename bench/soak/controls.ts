import { ANY_STEP, parseAction } from '../../src/discord/interactions/custom-ids.js';
import { buttonsOf, type Message, selectsOf } from '../../src/sandbox/index.js';

/** The step and the input that a game's control or form carries. */
export function readControl(customId = ''): { step: string; id: string } | null {
  const action = parseAction(customId);
  const [, step = '', ...id] = action?.args ?? [];
  return action?.verb === 'press' ? { step, id: id.join(':') } : null;
}

/** Tells one position of a player's from the next. */
export function stepOf(panel: Message): string | undefined {
  return [...buttonsOf(panel), ...selectsOf(panel)]
    .map(({ custom_id }) => readControl(custom_id)?.step)
    .find((step) => step && step !== ANY_STEP);
}
