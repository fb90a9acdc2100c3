export type Occasion = 'start' | 'turn' | 'reminder' | 'offer' | 'resumed' | 'back' | 'restarted' | 'end';

export type Post =
  | { readonly type: 'news'; readonly text: string }
  | { readonly type: 'end' | 'last-word' }
  | { readonly type: 'no-dm' | 'left'; readonly seat: string }
  | { readonly type: 'volunteer' | 'not-taken-on'; readonly id: number };

/** Debts of the same kind and key merge, so a burst of moves costs one edit. */
export type Debt =
  | { readonly kind: 'panel' | 'dm' | 'unping' | 'ping-edit' | 'trouble' | 'result'; readonly seat: string }
  | { readonly kind: 'notice'; readonly seat: string; readonly occasion: Occasion; readonly version: number }
  /** News from the middle of a turn carries its own lines, since a diary holds only finished turns. */
  | {
      readonly kind: 'whisper';
      readonly seat: string;
      readonly version: number;
      readonly key?: string;
      readonly midTurn?: { readonly turn: number; readonly lines: readonly string[] };
    }
  | { readonly kind: 'letter'; readonly key: string; readonly seat: string; readonly number: number }
  /** For someone who no longer has a seat. The key is their id. */
  | {
      readonly kind: 'farewell';
      readonly key: string;
      readonly dmId: string | null;
      readonly wasRemoved: boolean;
    }
  | { readonly kind: 'thread' | 'board' }
  /** Draws a message again a few times, since an edit of it may yet be carried out late. */
  | {
      readonly kind: 'recheck';
      readonly key: string;
      readonly of: { readonly kind: 'board' } | { readonly kind: 'panel' | 'dm'; readonly seat: string };
      readonly since: number;
    }
  /** The clocks run again after an outage. */
  | { readonly kind: 'restart'; readonly key: 'tell' | 'redraw' }
  | { readonly kind: 'post'; readonly key: string; readonly post: Post }
  | { readonly kind: 'retire'; readonly key: string; readonly channelId: string };

/** Most urgent first. A debt is stored with its place in this list, so a new kind goes after `board`. */
export const KINDS: readonly Debt['kind'][] = [
  'panel',
  'dm',
  'thread',
  'post',
  'unping',
  'notice',
  'trouble',
  'board',
  'retire',
  'restart',
  'ping-edit',
  // Last, so that no public message is ever seen to wait for one.
  'whisper',
  'letter',
  'farewell',
  'result',
  'recheck',
];

export function keyOf(debt: Debt): string {
  if ('key' in debt && debt.key !== undefined) return debt.key;
  return 'seat' in debt ? debt.seat : '';
}
