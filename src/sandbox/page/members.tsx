import type { JSX } from 'preact';
import type { PaneUser } from '../pane-protocol.js';
import { usePane } from './context.js';
import { Dialog } from './controls/dialog.js';

/** A name, which opens that member's menu. */
export function MemberName({ member }: { member: PaneUser }): JSX.Element {
  const { session } = usePane();
  return (
    <button type="button" class="author" aria-haspopup="dialog" onClick={() => session.showMember(member)}>
      {member.name}
    </button>
  );
}

export function MemberList(): JSX.Element | null {
  const { session, users } = usePane();
  if (session.channel?.recipients) return null;
  return (
    <fieldset class="members">
      <legend>Members</legend>
      {users.map((member) => (
        <MemberName key={member.id} member={member} />
      ))}
    </fieldset>
  );
}

/** Discord shows the user commands under Apps. */
export function MemberMenu({ member }: { member: PaneUser }): JSX.Element {
  const { session, userCommands } = usePane();
  const { channel } = session;
  const close = (): void => session.showMember(undefined);
  const run = async (name: string): Promise<void> => {
    close();
    if (!channel) return;
    const { error } = await session.act({
      kind: 'user-command',
      channelId: channel.id,
      name,
      targetId: member.id,
    });
    session.showNotice(error);
  };
  const commands = channel?.recipients ? userCommands.dm : userCommands.guild;
  return (
    <Dialog class="modal" label={member.name} onClose={close}>
      <form>
        <h2>{member.name}</h2>
        <small>{commands.length > 0 ? 'Apps' : 'No app has a command for a member here.'}</small>
        {commands.map(({ name }) => (
          <button key={name} type="button" class="button primary" onClick={() => void run(name)}>
            {name}
          </button>
        ))}
        <button type="button" class="button secondary" onClick={close}>
          Close
        </button>
      </form>
    </Dialog>
  );
}
