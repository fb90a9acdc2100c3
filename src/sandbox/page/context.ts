import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PaneSurroundings } from '../pane-protocol.js';
import type { Channel } from '../protocol.js';
import type { PaneSession } from './session.js';

export interface PaneContext extends PaneSurroundings {
  session: PaneSession;
}

export const CurrentPane = createContext<PaneContext | undefined>(undefined);

export function usePane(): PaneContext {
  const pane = useContext(CurrentPane);
  if (!pane) throw new Error('This component belongs inside a pane.');
  return pane;
}

/** How a channel is written in running text. */
export function channelTitle(channel: Channel, { bot }: PaneSurroundings): string {
  if (channel.recipients) return `@${bot.name}`;
  return channel.thread_metadata ? (channel.name ?? '') : `#${channel.name}`;
}
