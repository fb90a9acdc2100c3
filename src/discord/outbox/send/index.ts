import type { Job } from '../job.js';
import { planRestartNotices } from '../plan.js';
import { deliverRecheck, enqueueRecheck, watchForLateEdit } from '../rechecks.js';
import type { SendResult } from '../sender.js';
import { deliverAnnouncement } from './announcements.js';
import { deliverBoard, retireBoard } from './board.js';
import { deliverFarewell, deliverPrivateNews, deliverTeamMessage } from './direct-messages.js';
import { openThread } from './match-channel.js';
import { correctPing, deliverNotice, removePing, summonPlayers } from './notices.js';
import { deliverDm, deliverTrouble, refreshPanel } from './panels.js';
import { deliverResult } from './results.js';

function redraw(
  job: Job,
  of: Parameters<typeof enqueueRecheck>[2],
  edit: () => Promise<SendResult>,
): Promise<SendResult> {
  return watchForLateEdit(job.api.rest.options.timeout, edit, () =>
    enqueueRecheck(job.services, job.matchId, of),
  );
}

function showRestart(job: Job, isTold: boolean): SendResult {
  job.store.transaction(() => {
    const shown = job.host.execute(job.matchId, 'system', { type: 'show-restart' });
    if (shown.ok && isTold) for (const item of planRestartNotices(shown.value.match)) job.enqueue(item);
  });
  return 'done';
}

export async function sendItem(job: Job): Promise<SendResult> {
  const { item } = job.pending;
  switch (item.kind) {
    case 'panel':
      return redraw(job, { kind: 'panel', seat: item.seat }, () => refreshPanel(job, item.seat));
    case 'dm':
      return redraw(job, { kind: 'dm', seat: item.seat }, () => deliverDm(job, item.seat));
    case 'thread':
      await openThread(job);
      return 'done';
    case 'post':
      return deliverAnnouncement(job, item.key, item.post);
    case 'unping':
      return removePing(job, item.seat);
    case 'ping-edit':
      return correctPing(job, item.seat);
    case 'restart':
      return showRestart(job, item.key === 'tell');
    case 'notice':
      return deliverNotice(job, item);
    case 'summons':
      return summonPlayers(job);
    case 'whisper':
      return deliverPrivateNews(job, item);
    case 'letter':
      return deliverTeamMessage(job, item);
    case 'farewell':
      return deliverFarewell(job, item);
    case 'trouble':
      return deliverTrouble(job, item.seat);
    case 'board':
      return redraw(job, { kind: 'board' }, () => deliverBoard(job));
    case 'result':
      return deliverResult(job, item.seat);
    case 'recheck':
      return deliverRecheck(job, item);
    case 'retire':
      return retireBoard(job, item.channelId, item.key);
  }
}
