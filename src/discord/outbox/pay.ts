import { deliverBoard, retireBoard } from './board.js';
import type { Job, Payment } from './job.js';
import { correctPing, deliverNotice, removePing } from './notices.js';
import { deliverDm, deliverTrouble, refreshPanel } from './panels.js';
import { deliverPost } from './posts.js';
import { deliverRecheck, oweRecheck, watchForLateEdit } from './rechecks.js';
import { deliverResult } from './results.js';
import { openThread } from './venue.js';
import { deliverFarewell, deliverLetter, deliverWhisper } from './whispers.js';

function redraw(
  job: Job,
  of: Parameters<typeof oweRecheck>[2],
  edit: () => Promise<Payment>,
): Promise<Payment> {
  return watchForLateEdit(job.line.rest.options.timeout, edit, () => oweRecheck(job.host, job.info.id, of));
}

export async function pay(job: Job): Promise<Payment> {
  const { debt } = job.owed;
  switch (debt.kind) {
    case 'panel':
      return redraw(job, { kind: 'panel', seat: debt.seat }, () => refreshPanel(job, debt.seat));
    case 'dm':
      return redraw(job, { kind: 'dm', seat: debt.seat }, () => deliverDm(job, debt.seat));
    case 'thread':
      await openThread(job);
      return 'paid';
    case 'post':
      return deliverPost(job, debt.key, debt.post);
    case 'unping':
      return removePing(job, debt.seat);
    case 'ping-edit':
      return correctPing(job, debt.seat);
    case 'restart':
      job.host.upkeep.showRestart(job.info.id, debt.key === 'tell');
      return 'paid';
    case 'notice':
      return deliverNotice(job, debt);
    case 'whisper':
      return deliverWhisper(job, debt);
    case 'letter':
      return deliverLetter(job, debt);
    case 'farewell':
      return deliverFarewell(job, debt);
    case 'trouble':
      return deliverTrouble(job, debt.seat);
    case 'board':
      return redraw(job, { kind: 'board' }, () => deliverBoard(job));
    case 'result':
      return deliverResult(job, debt.seat);
    case 'recheck':
      return deliverRecheck(job, debt);
    case 'retire':
      return retireBoard(job, debt.channelId, debt.key);
  }
}
