import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Channel } from '../protocol.js';
import { usePane } from './context.js';

export function Tabs(): JSX.Element {
  const { channels } = usePane();
  const ordered = [
    ...channels.filter((channel) => !channel.recipients && !channel.thread_metadata),
    ...channels.filter((channel) => channel.recipients),
    ...channels.filter((channel) => channel.thread_metadata).reverse(),
  ];
  return (
    <div class="tabs" role="tablist" aria-label="Channels">
      {ordered.map((channel) => (
        <Tab key={channel.id} channel={channel} />
      ))}
    </div>
  );
}

function Tab({ channel }: { channel: Channel }): JSX.Element {
  const { session } = usePane();
  const { unread, pings } = session.stateOf(channel.id);
  const isSelected = session.channel?.id === channel.id;
  const name = channel.name ?? 'DM';
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isSelected) element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isSelected]);

  const news = pings.size > 0 ? `, ${pings.size} new for you` : unread.size > 0 ? ', unread' : '';
  return (
    <button
      type="button"
      role="tab"
      ref={element}
      class={unread.size > 0 ? 'tab unread' : 'tab'}
      aria-label={name + news}
      aria-selected={isSelected}
      onClick={() => session.open(channel.id)}
    >
      <span class="sigil">{channel.recipients ? '@' : channel.thread_metadata ? '↳' : '#'}</span>
      <span class="tab-name">{name}</span>
      {pings.size > 0 ? <span class="badge">{pings.size}</span> : unread.size > 0 && <span class="dot" />}
    </button>
  );
}
