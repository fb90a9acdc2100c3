import type { JSX } from 'preact';

const COLOURS = ['#b4457c', '#23845a', '#5865f2', '#a8641a', '#1f7f96'];
const BOT_COLOUR = '#8a3b32';

export function Avatar({ id, name, bot }: { id: string; name: string; bot?: boolean }): JSX.Element {
  const background = bot ? BOT_COLOUR : COLOURS[(Number(id.slice(-3)) + 4) % COLOURS.length];
  return (
    <span class="avatar" style={{ background }} aria-hidden="true">
      {bot ? '⬢' : [...name][0]}
    </span>
  );
}
