import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from './avatar.js';
import { Composer } from './composer/composer.js';
import { CurrentPane, usePane } from './context.js';
import { ModalForm } from './controls/modal.js';
import { MemberList, MemberMenu } from './members.js';
import { MessageList } from './messages/list.js';
import { PaneSession } from './session.js';
import { ChannelTabs } from './tabs.js';
import { Threads } from './threads.js';

export function Pane({ side, firstUser }: { side: string; firstUser: string }): JSX.Element {
  const [, setVersion] = useState(0);
  const redraw = (): void => setVersion((version) => version + 1);
  // A user who is switched away from stays connected, and so keeps their badges and drafts.
  const [sessions] = useState(() => [new PaneSession(firstUser, redraw)]);
  const [wanted, setWanted] = useState<PaneSession>();
  const [first] = sessions;
  const session = wanted?.surroundings ? wanted : first;

  const switchTo = (userId: string): void => {
    const known = sessions.find(({ surroundings }) => surroundings?.me.id === userId);
    const next = known ?? new PaneSession(userId, redraw);
    if (!known) sessions.push(next);
    // The user on show goes first, to stay on show until the next one has connected.
    sessions.sort((a, b) => Number(b === session) - Number(a === session));
    setWanted(next);
  };

  return (
    <section class="pane" aria-label={`${side} pane`}>
      {session?.surroundings ? (
        <CurrentPane.Provider value={{ ...session.surroundings, session }}>
          <Header onSwitch={switchTo} />
          <Conversation key={`${session.surroundings.me.id} ${session.channel?.id}`} />
          {session.member && <MemberMenu member={session.member} />}
          {session.modal && <ModalForm modal={session.modal} />}
        </CurrentPane.Provider>
      ) : (
        <p class="connecting">Connecting…</p>
      )}
    </section>
  );
}

function Header({ onSwitch }: { onSwitch: (userId: string) => void }): JSX.Element {
  const { session, me, bot, users } = usePane();
  const isOnline = session.connected && bot.online;
  return (
    <header class="pane-header">
      <Avatar id={me.id} name={me.name} />
      <select aria-label="User" value={me.id} onChange={(event) => onSwitch(event.currentTarget.value)}>
        {users
          .filter((user) => !user.bot)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
      <ChannelTabs />
      <Threads>
        <MemberList />
        <DmSwitch />
      </Threads>
      <DmSwitch />
      <span class={isOnline ? 'presence online' : 'presence'} role="status">
        <span>{session.connected ? `Bot ${isOnline ? 'online' : 'offline'}` : 'Reconnecting…'}</span>
      </span>
    </header>
  );
}

/** It is in the header of a wide pane, and in the drawer of a narrow one. */
function DmSwitch(): JSX.Element {
  const { session, me } = usePane();
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={me.dmsOpen}
        onChange={(event) => session.setDmsOpen(event.currentTarget.checked)}
      />
      DMs open
    </label>
  );
}

function Conversation(): JSX.Element | null {
  const { channel } = usePane().session;
  if (!channel) return null;
  return (
    <>
      <MessageList channel={channel} />
      <Composer channel={channel} />
    </>
  );
}
