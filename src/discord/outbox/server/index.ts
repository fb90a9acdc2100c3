import { Routes } from 'discord.js';
import { unlessRejected } from '../../errors.js';
import { troubleOf } from '../send/match-channel.js';
import type { SendResult } from '../sender.js';
import { chooseWhomToAlert, deliverAlert } from './alerts.js';
import { deliverHub } from './hub.js';
import type { ServerJob } from './job.js';
import { addressNews, deliverNews, deliverPost, deliverStandings } from './tournaments.js';

/** A refusal is not a failure here, since deleting only tidies up. */
async function deleteMessage({ api }: ServerJob, channelId: string, messageId: string): Promise<SendResult> {
  await unlessRejected(api.rest.delete(Routes.channelMessage(channelId, messageId)));
  return 'done';
}

function send(job: ServerJob): Promise<SendResult> {
  const { item } = job.pending;
  switch (item.kind) {
    case 'standings':
      return deliverStandings(job, item);
    case 'tournament-post':
      return deliverPost(job, item);
    case 'tournament-audience':
      return addressNews(job, item);
    case 'tournament-news':
      return deliverNews(job, item);
    case 'delete-message':
      return deleteMessage(job, item.channelId, item.key);
    case 'delete-answer':
      return job
        .findAnswer(item.key, item.channelId, item.at)
        .then((id) => (id ? deleteMessage(job, item.channelId, id) : 'done'));
    case 'hub':
      return deliverHub(job);
    case 'alerts':
      return chooseWhomToAlert(job, Number(item.key));
    case 'alert':
      return deliverAlert(job, item.matchId, item.userId);
  }
}

/** A channel that the bot may not use is no fault of the bot's, so its item only waits. */
export async function sendServerItem(job: ServerJob): Promise<SendResult> {
  try {
    return await send(job);
  } catch (error) {
    if (troubleOf(error)) return 'failed';
    throw error;
  }
}
