import { useEffect, useState } from 'preact/hooks';
import type { PaneAction, PaneResult } from '../../pane-protocol.js';
import { usePane } from '../context.js';

const TYPING_PAUSE_MS = 120;

export type AutocompleteAction = Extract<PaneAction, { kind: 'autocomplete' }>;

/** Asks the bot for choices as the user types. The last answer stays up until the next one comes. */
export function useAutocomplete(action: AutocompleteAction | undefined): PaneResult | undefined {
  const { session } = usePane();
  const [answer, setAnswer] = useState<{ subject: string; result: PaneResult }>();
  const subject = `${action?.name} ${action?.focused}`;

  useEffect(() => {
    if (!action) {
      setAnswer(undefined);
      return undefined;
    }
    let isLatest = true;
    const timer = setTimeout(async () => {
      const result = await session.act(action);
      if (isLatest) setAnswer({ subject, result });
    }, TYPING_PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(action)]);

  return answer?.subject === subject ? answer.result : undefined;
}
