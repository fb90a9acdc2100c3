import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Channel } from '../protocol.js';
import { usePane } from './context.js';
import type { PaneSession } from './session.js';

interface News {
  pings: number;
  isUnread: boolean;
}

export function newsIn(session: PaneSession, channels: readonly Channel[]): News {
  const states = channels.map(({ id }) => session.stateOf(id));
  return {
    pings: states.reduce((sum, { pings }) => sum + pings.size, 0),
    isUnread: states.some(({ unread }) => unread.size > 0),
  };
}

/** Says for a screen reader what the badge shows. */
export function labelWithNews(name: string, { pings, isUnread }: News): string {
  if (pings > 0) return `${name}, ${pings} new for you`;
  return isUnread ? `${name}, unread` : name;
}

export function Badge({ pings, isUnread }: News): JSX.Element | null {
  if (pings > 0) return <span class="badge">{pings}</span>;
  return isUnread ? <span class="dot" /> : null;
}

export function ChannelTabs(): JSX.Element {
  const { channels } = usePane();
  const ordered = [
    ...channels.filter((channel) => !channel.recipients && !channel.thread_metadata),
    ...channels.filter((channel) => channel.recipients),
  ];
  return (
    <div class="tabs" role="tablist" aria-label="Channels">
      {ordered.map((channel) => (
        <Tab key={channel.id} channel={channel} />
      ))}
    </div>
  );
}

interface TabProps {
  channel: Channel;
  onOpen?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

export function Tab({ channel, onOpen, onKeyDown }: TabProps): JSX.Element {
  const { session } = usePane();
  const news = newsIn(session, [channel]);
  const isSelected = session.channel?.id === channel.id;
  const name = channel.name ?? 'DM';
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isSelected) element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isSelected]);

  return (
    <button
      type="button"
      role="tab"
      ref={element}
      class={news.isUnread ? 'tab unread' : 'tab'}
      aria-label={labelWithNews(name, news)}
      aria-selected={isSelected}
      onKeyDown={onKeyDown}
      onClick={() => {
        session.open(channel.id);
        onOpen?.();
      }}
    >
      <span class="sigil">{channel.recipients ? '@' : channel.thread_metadata ? '↳' : '#'}</span>
      <span class="tab-name">{name}</span>
      <Badge {...news} />
    </button>
  );
}
