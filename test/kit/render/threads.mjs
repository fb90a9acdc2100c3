// Both the main thread and the worker of threads.test.ts. Workers need the built code.
import { setTimeout } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { drawBattle } from '../../../dist/src/games/assault/picture/index.js';
import { battleView, startBattle } from '../../../dist/src/games/assault/rules/match.js';
import { ARMY } from '../../../dist/src/games/assault/rules/pieces.js';
import { animate } from '../../../dist/src/kit/render/encoding/gif.js';
import { pictureOf } from '../../../dist/src/kit/render/picture.js';
import { drawText } from '../../../dist/src/kit/render/text.js';
import { betweenDrawings } from '../../../dist/src/kit/render/threads.js';

const START = battleView(startBattle({ south: ARMY, north: ARMY }, 'south'), 'south');

export function gif() {
  return animate(8, (ply) => drawBattle({ ...START, ply }));
}

/** Spends nearly all of its time inside node-canvas. */
function scribble() {
  const paint = (pen) => {
    for (let x = 0; x < 50; x++) drawText(pen, `${x}`, { x, y: 5 }, { size: 9, colour: '#ffffff' });
  };
  return pictureOf({ width: 50, height: 10, description: [], paint }).png;
}

export function scribbleForever() {
  for (;;) scribble();
}

async function busyPool(ms) {
  const pool = new Piscina({ filename: import.meta.url, maxThreads: 1 });
  await pool.run(null, { name: 'ready' });
  pool.run(null, { name: 'scribbleForever' }).catch(() => {});
  await setTimeout(ms);
  return pool;
}

export function ready() {}

const SCENARIOS = {
  async compare() {
    const timer = setInterval(scribble, 1);
    const pool = new Piscina({ filename: import.meta.url, maxThreads: 1 });
    const theirs = await pool.run(null, { name: 'gif' });
    clearInterval(timer);
    await pool.destroy();
    console.log((await gif()).equals(theirs) ? 'same' : 'different');
  },
  async destroy() {
    for (const ms of [0, 10, 150, 250]) {
      const pool = await busyPool(ms);
      await betweenDrawings(() => pool.destroy());
    }
    console.log('survived');
  },
  async exit() {
    await busyPool(300);
    process.stdout.write('exiting', () => process.exit());
  },
};

if (isMainThread) await SCENARIOS[process.argv[2]]();
