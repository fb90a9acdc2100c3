import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { usePane } from './context.js';
import { Dialog } from './controls/dialog.js';
import { stepIndex } from './controls/listbox.js';
import { Badge, labelWithNews, newsIn, Tab } from './tabs.js';

/** A button, and the drawer of threads that it opens. `children` go at the drawer's foot. */
export function Threads({ children }: { children: ComponentChildren }): JSX.Element {
  const { session, channels } = usePane();
  const [isOpen, setOpen] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const threads = channels.filter((channel) => channel.thread_metadata).reverse();
  const news = newsIn(session, threads);
  const close = (): void => setOpen(false);
  // A member's menu takes the drawer's place.
  useEffect(() => session.member && setOpen(false), [session.member]);
  const moveFocus = (event: KeyboardEvent, from: number): void => {
    const next = stepIndex(event.key, from, threads.length);
    if (next === undefined) return;
    event.preventDefault();
    list.current?.querySelectorAll('button')[next]?.focus();
  };

  return (
    <>
      <button
        type="button"
        class={news.isUnread ? 'tab unread' : 'tab'}
        aria-label={labelWithNews('Threads', news)}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-current={session.channel?.thread_metadata !== undefined}
        onClick={() => setOpen(!isOpen)}
      >
        Threads
        <Badge {...news} />
      </button>
      {isOpen && (
        <Dialog class="drawer" label="Threads" onClose={close}>
          <div class="drawer-sheet">
            <h2>Threads</h2>
            {threads.length === 0 && <p>None yet. Each match gets one, for its reports and chat.</p>}
            <div ref={list} role="tablist" aria-label="Threads" aria-orientation="vertical">
              {threads.map((thread, index) => (
                <Tab
                  key={thread.id}
                  channel={thread}
                  onOpen={close}
                  onKeyDown={(event) => moveFocus(event, index)}
                />
              ))}
            </div>
            {children}
          </div>
          <button type="button" class="drawer-close" aria-label="Close" onClick={close}>
            ×
          </button>
        </Dialog>
      )}
    </>
  );
}
