import type { JSX } from 'preact';
import type { Channel, Message, User } from '../../protocol.js';
import { Avatar } from '../avatar.js';
import { usePane } from '../context.js';
import { MemberName } from '../members.js';
import { RichText } from '../text/rich-text.js';
import { Attachments, isEmbedded } from './attachments.js';
import { EmbedView } from './embed.js';
import { Layout } from './layout.js';

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const COMPONENTS_V2 = 1 << 15;
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

function displayName(user: User): string {
  return user.global_name ?? user.username;
}

export function MessageView({ message }: { message: Message }): JSX.Element {
  const { session, me } = usePane();
  const { id, author, content, flags, embeds, attachments } = message;
  const name = displayName(author);
  const isEphemeral = (flags & EPHEMERAL) !== 0;
  const mentionsMe = message.mention_everyone || message.mentions.some((user) => user.id === me.id);
  return (
    <article
      class={`message ${isEphemeral ? 'ephemeral' : mentionsMe ? 'mentioned' : ''}`}
      aria-label={`${isEphemeral ? 'Ephemeral message' : 'Message'} from ${name}`}
      data-message-id={id}
      data-edited={String(message.edited_timestamp)}
    >
      <Cause message={message} />
      <div class="byline">
        <Avatar id={author.id} name={name} bot={author.bot} />
        {author.bot ? (
          <span class="author">{name}</span>
        ) : (
          <MemberName member={{ id: author.id, name, bot: false }} />
        )}
        {author.bot && <span class="app-tag">APP</span>}
        <time dateTime={message.timestamp}>{CLOCK.format(new Date(message.timestamp))}</time>
        {message.edited_timestamp && <span class="edited">(edited)</span>}
      </div>
      {(flags & LOADING) !== 0 && <p class="thinking">{name} is thinking…</p>}
      {content && <RichText source={content} />}
      {(flags & COMPONENTS_V2) === 0 && (
        <Attachments attachments={attachments.filter((attachment) => !isEmbedded(attachment, embeds))} />
      )}
      {embeds.map((embed, index) => (
        <EmbedView key={index} embed={embed} attachments={attachments} />
      ))}
      <Layout message={message} />
      {message.thread && <ThreadLink thread={message.thread} />}
      {isEphemeral && (
        <p class="footnote">
          Only you can see this ·{' '}
          <button
            type="button"
            class="text-button"
            onClick={() => void session.act({ kind: 'dismiss', messageId: id })}
          >
            Dismiss
          </button>
        </p>
      )}
    </article>
  );
}

/** The line above a message that says what it answers. */
function Cause({ message }: { message: Message }): JSX.Element | null {
  const { session } = usePane();
  const { interaction_metadata: interaction, message_reference: reference } = message;
  if (interaction?.name) {
    return (
      <p class="cause">
        {displayName(interaction.user)} used{' '}
        <span class="command-name">
          {interaction.target_user ? interaction.name : `/${interaction.name}`}
        </span>
      </p>
    );
  }
  if (!reference) return null;
  const original = session.stateOf(reference.channel_id).messages.get(reference.message_id);
  if (!original) return <p class="cause">The original message is gone</p>;
  return (
    <p class="cause">
      <button type="button" onClick={() => session.open(reference.channel_id, reference.message_id)}>
        In reply to {displayName(original.author)}
      </button>
    </p>
  );
}

function ThreadLink({ thread }: { thread: Channel }): JSX.Element {
  const { session } = usePane();
  const count = session.stateOf(thread.id).messages.size;
  return (
    <button type="button" class="thread-link" onClick={() => session.open(thread.id)}>
      <strong>{thread.name}</strong> <span>{count === 1 ? '1 message' : `${count} messages`} ›</span>
    </button>
  );
}
