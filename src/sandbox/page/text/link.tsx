import type { ComponentChildren, JSX } from 'preact';
import { usePane } from '../context.js';

const DISCORD_PLACE =
  /^(?:https:\/\/(?:\w+\.)?discord(?:app)?\.com|discord:\/\/-)\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;

export function parseDiscordLink(url: string): { channelId: string; messageId?: string } | undefined {
  const [, channelId, messageId] = DISCORD_PLACE.exec(url) ?? [];
  return channelId ? { channelId, messageId } : undefined;
}

/** A link to a channel or message jumps inside the pane, and has no address that could lead to Discord. */
export function Link(props: { url: string; class?: string; children: ComponentChildren }): JSX.Element {
  const { session } = usePane();
  const place = parseDiscordLink(props.url);
  if (!place) {
    return (
      <a class={props.class} href={props.url} target="_blank" rel="noreferrer">
        {props.children}
      </a>
    );
  }
  const jump = (event: Event): void => {
    event.preventDefault();
    session.open(place.channelId, place.messageId);
  };
  return (
    <a class={props.class} href={`#${place.messageId ?? place.channelId}`} onClick={jump}>
      {props.children}
    </a>
  );
}
