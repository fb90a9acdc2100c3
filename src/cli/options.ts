import { InvalidArgumentError } from 'commander';

const CHANNEL_LINK =
  /^(?:https?:\/\/)?(?:\w+\.)?discord(?:app)?\.com\/channels\/(?:\d+|@me)\/(\d+)(?:[/?#].*)?$/i;

/** Takes an id, a mention, or a link to the channel or to a message in it. */
export function channelId(typed: string): string {
  const bare = typed.replace(/[\s\p{Cf}"'`<>“”‘’]/gu, '').replace(/[.,;]$/, '');
  const id = CHANNEL_LINK.exec(bare)?.[1] ?? bare.replace(/^\\?#/, '');
  if (/^[1-9]\d{16,}$/.test(id) && BigInt(id) < 2n ** 63n) return id;
  throw new InvalidArgumentError(
    "It must be a channel's id or link. In Discord, right-click the channel and choose Copy Link.",
  );
}

export function wholeNumber(most: number, least = 0): (typed: string) => number {
  return (typed) => {
    const number = Number(typed);
    if (/^\d+$/.test(typed.trim()) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
