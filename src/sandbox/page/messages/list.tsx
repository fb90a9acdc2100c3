import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Channel } from '../../protocol.js';
import { channelTitle, usePane } from '../context.js';
import { MessageView } from './message.js';

const NEAR_BOTTOM_PX = 8;

function heightsOf(scroller: Element): string {
  return `${scroller.clientHeight} ${scroller.firstElementChild?.clientHeight}`;
}

export function MessageList({ channel }: { channel: Channel }): JSX.Element {
  const { session } = usePane();
  const channelState = session.stateOf(channel.id);
  const scroller = useRef<HTMLDivElement>(null);
  /** The heights that the list last followed. A scroll event that comes with others is not the user's doing. */
  const followed = useRef('');

  const follow = (): void => {
    const element = scroller.current;
    if (!element || channelState.scrollTop !== undefined) return;
    element.scrollTop = element.scrollHeight;
    followed.current = heightsOf(element);
  };
  const remember = (): void => {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    if (channelState.scrollTop === undefined && heightsOf(scroller.current) !== followed.current) return;
    channelState.scrollTop = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX ? undefined : scrollTop;
  };

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    element.scrollTop = channelState.scrollTop ?? 0;
    const observer = new ResizeObserver(follow);
    for (const target of [element, ...element.children]) observer.observe(target);
    return () => observer.disconnect();
  }, [channelState]);

  useLayoutEffect(follow);

  useLayoutEffect(() => {
    const target = scroller.current?.querySelector(`[data-message-id="${session.jump?.messageId}"]`);
    session.jump = undefined;
    if (!target) return;
    target.scrollIntoView({ block: 'start' });
    target.animate({ backgroundColor: ['#5865f255', 'transparent'] }, 2000);
    remember();
  });

  return (
    <div class="scroller" ref={scroller} onScroll={remember}>
      <div role="log" aria-label="Messages">
        <Introduction channel={channel} />
        {[...channelState.messages.values()].map((message) => (
          <MessageView key={message.id} message={message} />
        ))}
      </div>
    </div>
  );
}

function Introduction({ channel }: { channel: Channel }): JSX.Element {
  const pane = usePane();
  const { session, me, bot, suggestions } = pane;
  const { parent_id: parentId, recipients } = channel;
  const parent = pane.channels.find(({ id }) => id === parentId);
  const forMe = suggestions.filter((line) => !line.split(/[\s:]/).includes(`@${me.name}`));
  return (
    <div class="introduction">
      <h2>{channelTitle(channel, pane)}</h2>
      {recipients && (
        <p>
          Direct messages between {me.name} and {bot.name}.
        </p>
      )}
      {parent && (
        <button type="button" class="text-button" onClick={() => session.open(parent.id, channel.id)}>
          A thread in {channelTitle(parent, pane)}
        </button>
      )}
      {!recipients && !parentId && (
        <>
          <p>
            You are {me.name}, in a stand-in for Discord that runs on this computer. Type <code>/</code> for
            commands{forMe.length > 0 ? ', or try one of these:' : '.'}
          </p>
          <div class="suggestions">
            {forMe.map((line) => (
              <button type="button" key={line} onClick={() => session.prompt(line)}>
                {line}
              </button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
