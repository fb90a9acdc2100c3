// The `view` ids of Watch and Replay: `view:match:viewer:turn:tag`, and then `:camera:screen:part` where those are set.

import type { TextPage } from '../../kit/ui/panel.js';
import { type Action, action } from './custom-ids.js';

/** The two screens that have a picture. Any other is the key of a page. */
export const MAP = '';
export const MAP_WITH_CAMERA = '+';

/** Tags a view that will take the place of the player's panel. */
export const ON_PANEL = 'panel';

const LONGEST_PAGE_KEY = 16;

/** What a viewer's control asks to see. */
export interface ViewRequest {
  /** Null for the presser's own view. */
  readonly viewer: string | null;
  /** Null for the latest. */
  readonly turn: number | null;
  /** As `Ui.look` takes it. */
  readonly camera: string;
  readonly screen: string;
  /** Which screenful of a long page, from 0. */
  readonly part: number;
}

/** A page is known by its title, since the pages before it can come and go from turn to turn. */
export function pageKeyOf({ title }: Pick<TextPage, 'title'>): string {
  return title
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .slice(0, LONGEST_PAGE_KEY);
}

/** Two controls of a message may ask for the same, and `tag` then keeps their ids apart. */
export function viewAction(matchId: number, asked: Partial<ViewRequest> = {}, tag = ''): Action {
  const { viewer, turn, camera = '', screen = MAP, part = 0 } = asked;
  const extras = camera || screen ? [camera, screen, String(part)] : [];
  return action('view', matchId, viewer ?? '', String(turn ?? ''), tag, ...extras);
}

/** What cannot be read gets its default, so nothing forged can make the next ids too long. */
export function parseViewRequest({ args }: Action): ViewRequest & { readonly tag: string } {
  const [viewer = '', turn = '', tag = '', camera = '', screen = '', part = ''] = args;
  return {
    viewer: viewer || null,
    turn: /^\d{1,9}$/.test(turn) ? Number(turn) : null,
    tag,
    camera: /^[ -~]{1,16}$/.test(camera) ? camera : '',
    screen: screen === MAP_WITH_CAMERA || screen === pageKeyOf({ title: screen }) ? screen : MAP,
    part: /^\d{1,3}$/.test(part) ? Number(part) : 0,
  };
}
