// These shapes are stored as JSON, and rows from earlier releases are still sent, so no kind or key may be renamed.

/** Why a player is pinged or sent their board. */
export type NoticeReason =
  'paired' | 'start' | 'turn' | 'reminder' | 'offer' | 'resumed' | 'back' | 'restarted' | 'end';

/** A new message in the match's thread or channel. */
export type Announcement =
  | { readonly type: 'news'; readonly text: string }
  /** The result: `end` in the channel with the record, and `last-word` as a line in the thread. */
  | { readonly type: 'end' | 'last-word' }
  /** The player takes no DMs, or has left the server. */
  | { readonly type: 'no-dm' | 'left'; readonly seat: string }
  | { readonly type: 'volunteer' | 'not-taken-on'; readonly id: number };

/** One thing to send, edit or delete. Items of the same kind and key merge, so a burst of moves costs one edit. */
export type OutboxItem =
  /** Brings the player's latest panel, or the panel in their DMs, up to date. */
  | { readonly kind: 'panel' | 'dm'; readonly seat: string }
  /** Deletes the player's ping, or corrects the deadline in it. */
  | { readonly kind: 'unping' | 'ping-edit'; readonly seat: string }
  /** Sends the panel by DM, because the channel cannot be used or the result could not be posted. */
  | { readonly kind: 'trouble' | 'result'; readonly seat: string }
  | {
      readonly kind: 'notice';
      readonly seat: string;
      readonly occasion: NoticeReason;
      readonly version: number;
    }
  /** Urgent private news, by DM. That from the middle of a turn carries its lines, since only finished turns are stored. */
  | {
      readonly kind: 'whisper';
      readonly seat: string;
      readonly version: number;
      readonly key?: string;
      readonly midTurn?: { readonly turn: number; readonly lines: readonly string[] };
    }
  /** A teammate's message, by DM. */
  | { readonly kind: 'letter'; readonly key: string; readonly seat: string; readonly number: number }
  /** For someone who no longer has a seat. The key is their id. */
  | {
      readonly kind: 'farewell';
      readonly key: string;
      readonly dmId: string | null;
      readonly wasRemoved: boolean;
    }
  /** Opens the match's thread, or brings its public board up to date. */
  | { readonly kind: 'thread' | 'board' }
  /** Calls the players to a tournament's match, once there is a board and a thread to call them to. */
  | { readonly kind: 'summons' }
  /** Draws a message again a few times, since Discord may still carry out an older edit of it. */
  | {
      readonly kind: 'recheck';
      readonly key: string;
      readonly of: { readonly kind: 'board' } | { readonly kind: 'panel' | 'dm'; readonly seat: string };
      readonly since: number;
    }
  /** Corrects the deadlines on show after an outage. With `tell`, awaited players are notified too. */
  | { readonly kind: 'restart'; readonly key: 'tell' | 'redraw' }
  | { readonly kind: 'post'; readonly key: string; readonly post: Announcement }
  /** Deletes the message whose id is the key. */
  | { readonly kind: 'retire'; readonly key: string; readonly channelId: string };

/** A new message in a tournament's channel. */
export type TournamentPost =
  | { readonly type: 'round'; readonly round: number }
  | { readonly type: 'end' }
  | { readonly type: 'correction'; readonly version: number };

/** What one entrant is told. A `result` is one that did not come of play, such as a bye. */
export type TournamentNews =
  | { readonly type: 'result'; readonly pairing: number }
  | { readonly type: 'no-show' | 'removed' | 'cancelled' | 'over' };

/** The like for a server, apart from any match. An item that concerns one person has their `userId`, so that it is erased with them. */
export type ServerItem =
  /** Brings up to date the public message of the tournament whose id is the key. */
  | { readonly kind: 'standings'; readonly key: string }
  | {
      readonly kind: 'tournament-post';
      readonly key: string;
      readonly tournamentId: number;
      readonly post: TournamentPost;
    }
  /** Finds whom a change concerns, and queues their news. */
  | {
      readonly kind: 'tournament-audience';
      readonly key: string;
      readonly tournamentId: number;
      readonly version: number;
      readonly about: Extract<TournamentPost | TournamentNews, { type: 'round' | 'end' | 'result' }>;
    }
  | {
      readonly kind: 'tournament-news';
      readonly key: string;
      readonly tournamentId: number;
      readonly userId: string;
      readonly news: TournamentNews;
    }
  /** Deletes the message whose id is the key. */
  | { readonly kind: 'delete-message'; readonly key: string; readonly channelId: string }
  /** Deletes the public answer, if there was one, to the request whose id is the key. */
  | { readonly kind: 'delete-answer'; readonly key: string; readonly channelId: string; readonly at: number }
  /** Brings the hub up to date. */
  | { readonly kind: 'hub' }
  /** Chooses whom to tell of the open challenge whose id is the key. */
  | { readonly kind: 'alerts'; readonly key: string }
  /** Tells one of them, by DM. */
  | { readonly kind: 'alert'; readonly key: string; readonly matchId: number; readonly userId: string };

export type AnyItem = OutboxItem | ServerItem;

/** Most urgent first. An item is stored with its index in this list, so a new kind goes after `board`, and those up to `board` never move. */
export const KINDS: readonly AnyItem['kind'][] = [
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
  // Private messages come last, since a public one that waited for them would reveal them.
  'whisper',
  'letter',
  'farewell',
  'result',
  'recheck',
  'summons',
  'delete-message',
  'standings',
  'tournament-post',
  'tournament-audience',
  'tournament-news',
  'delete-answer',
  'hub',
  'alerts',
  'alert',
];

export function keyOf(item: AnyItem): string {
  if ('key' in item && item.key !== undefined) return item.key;
  return 'seat' in item ? item.seat : '';
}

/** The key in `serverMessages` of the message that this item keeps current. */
export function nameOf(item: ServerItem): string {
  return `${item.kind} ${keyOf(item)}`;
}
