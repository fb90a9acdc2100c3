import { Routes } from 'discord.js';
import { unlessRejected } from '../../errors.js';
import type { SendResult } from '../sender.js';
import type { ServerJob } from './job.js';

/** A refusal is not a failure here, since deleting only tidies up. */
async function deleteMessage({ api }: ServerJob, channelId: string, messageId: string): Promise<SendResult> {
  await unlessRejected(api.rest.delete(Routes.channelMessage(channelId, messageId)));
  return 'done';
}

export function sendServerItem(job: ServerJob): Promise<SendResult> {
  const { item } = job.pending;
  switch (item.kind) {
    case 'delete-message':
      return deleteMessage(job, item.channelId, item.key);
  }
}
