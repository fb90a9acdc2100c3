import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PaneAction } from '../../pane-protocol.js';
import type { Channel, Choice } from '../../protocol.js';
import { channelTitle, usePane } from '../context.js';
import { Listbox, stepIndex } from '../controls/listbox.js';
import { useAutocomplete } from './autocomplete.js';
import { type Directory, listRunnables, parseLine, type Runnable, readValues } from './command-line.js';
import { findOpenField, listCompletions } from './completions.js';

/** The action that a line stands for, or why it cannot be sent. */
function interpret(
  line: string,
  channelId: string,
  commands: Runnable[],
  directory: Directory,
): PaneAction | string {
  if (!line.startsWith('/')) {
    const content = line.replace(/@([\p{L}\p{N}_]+)/gu, (written, name: string) => {
      const user = directory.users.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
      return user ? `<@${user.id}>` : written;
    });
    return { kind: 'say', channelId, content };
  }
  const parsed = parseLine(line, commands);
  if (!parsed) return 'No such command here. Type / to see them all.';
  const { values, problem } = readValues(parsed, directory);
  return problem ?? { kind: 'command', channelId, name: parsed.command.name, values };
}

export function Composer({ channel }: { channel: Channel }): JSX.Element {
  const pane = usePane();
  const { session, users, channels } = pane;
  const channelState = session.stateOf(channel.id);
  const line = channelState.draft;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const promptsSeen = useRef(session.prompts);
  const [picked] = useState(() => new Map<string, Choice>());
  const [isListing, setListing] = useState(false);
  /** Set only by the arrow keys: until then, Enter sends a line that is complete. */
  const [highlighted, setHighlighted] = useState<number>();
  const [sending, setSending] = useState(0);

  const commands = listRunnables(channel.recipients ? pane.commands.dm : pane.commands.guild);
  const directory: Directory = { users, channels, picked };
  const parsed = parseLine(line, commands);
  const field = parsed && isListing ? findOpenField(line, parsed, directory) : undefined;
  const live = useAutocomplete(
    parsed && field?.option.autocomplete
      ? {
          kind: 'autocomplete',
          channelId: channel.id,
          name: parsed.command.name,
          values: { ...readValues(parsed, directory).values, [field.option.name]: field.text },
          focused: field.option.name,
        }
      : undefined,
  );
  const offered = isListing ? listCompletions(line, commands, directory, live?.choices ?? []) : [];
  const active = Math.min(highlighted ?? 0, offered.length - 1);

  useLayoutEffect(() => {
    if (promptsSeen.current !== session.prompts) input.current?.focus();
    promptsSeen.current = session.prompts;
  });

  const edit = (text: string): void => {
    session.setDraft(channel.id, text);
    setHighlighted(undefined);
    setListing(true);
  };
  const pick = (index: number): void => {
    const completion = offered[index];
    if (!completion) return;
    if (completion.picks) picked.set(completion.picks.option, completion.picks.choice);
    edit(completion.line);
  };
  const send = async (): Promise<void> => {
    const typed = channelState.draft.trim();
    if (typed === '') return;
    const action = interpret(typed, channel.id, commands, directory);
    if (typeof action === 'string') return session.showNotice(action);
    edit('');
    picked.clear();
    setSending((count) => count + 1);
    const { error } = await session.act(action);
    setSending((count) => count - 1);
    if (!error) return;
    channelState.draft ||= typed;
    setListing(false);
    session.showNotice(error);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const next = stepIndex(event.key, active, offered.length);
    const isUnfinished =
      typeof interpret(channelState.draft.trim(), channel.id, commands, directory) === 'string';
    const enterPicks = offered.length > 0 && (highlighted !== undefined || isUnfinished);
    if (next !== undefined) setHighlighted(next);
    else if (event.key === 'Tab' && !event.shiftKey && offered.length > 0) pick(active);
    else if (event.key === 'Enter' && enterPicks) pick(active);
    else if (event.key === 'Enter') void send();
    else if (event.key === 'Escape') setListing(false);
    else return;
    event.preventDefault();
  };

  const emptyAnswer = live && offered.length === 0 && (live.error ?? 'No options match.');
  const hint = emptyAnswer || (field?.option.description ?? parsed?.command.description);
  return (
    <div class="composer">
      {offered.length > 0 && (
        <Listbox id={id} label="Suggestions" class="upward" items={offered} active={active} onPick={pick} />
      )}
      <div class="composer-box">
        <input
          ref={input}
          type="text"
          role="combobox"
          value={line}
          placeholder={`Message ${channelTitle(channel, pane)}, or type /`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-label="Message"
          aria-autocomplete="list"
          aria-expanded={offered.length > 0}
          aria-controls={id}
          aria-activedescendant={offered.length > 0 ? `${id}-${active}` : undefined}
          onInput={(event) => edit(event.currentTarget.value)}
          onFocus={() => setListing(true)}
          onBlur={() => setListing(false)}
          onKeyDown={onKeyDown}
        />
        <button type="button" class="text-button" onClick={() => void send()}>
          Send
        </button>
      </div>
      {session.notice ? (
        <p class="composer-note failure" role="alert">
          {session.notice}
        </p>
      ) : (
        <p class="composer-note">{sending > 0 ? 'Sending…' : (hint ?? threadNote(channel))}</p>
      )}
    </div>
  );
}

function threadNote({ thread_metadata: thread }: Channel): string | undefined {
  if (thread?.locked) return 'This thread is locked.';
  return thread?.archived ? 'This thread is archived. Sending a message reopens it.' : undefined;
}
