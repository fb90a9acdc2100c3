import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../src/kit/computer.js';
import { type Outcome, type Sandbox, textOf } from '../../src/sandbox/index.js';

const LOOK_EVERY_MS = 25;

export interface Waits {
  readonly answers: number[];
  readonly replies: number[];
  unanswered: number;
}

export interface SoloOptions {
  readonly name: string;
  readonly level: Level;
  /** How long the person thinks over each move. */
  readonly pauseMs: number;
  readonly isOn: () => boolean;
}

/** Plays the computer for as long as `isOn`, starting a new match whenever one ends. */
export async function playComputer(
  sandbox: Sandbox,
  { name, level, pauseMs, isOn }: SoloOptions,
  waits: Waits,
): Promise<void> {
  const player = sandbox.addUser({ name });
  const channel = sandbox.addChannel({ name, type: 'text' });
  const timed = async (interaction: Promise<Outcome>): Promise<string> => {
    const began = performance.now();
    const { acknowledged, message } = await interaction;
    if (acknowledged) waits.answers.push(performance.now() - began);
    else waits.unanswered++;
    return message?.id ?? '';
  };
  const awaitPanel = async (id: string, wanted: RegExp): Promise<boolean> => {
    while (isOn() && !wanted.test(textOf(player.message(id)) ?? '')) await sleep(LOOK_EVERY_MS);
    return isOn();
  };
  const tap = async (id: string, shown: RegExp, label: string): Promise<void> => {
    const panel = (await awaitPanel(id, shown)) && player.message(id);
    if (panel) await timed(player.click(panel, label));
  };

  while (isOn()) {
    await timed(player.command(channel, 'assault challenge', { level }));
    let panelId = await timed(player.command(channel, 'assault board'));
    await tap(panelId, /In a hurry/, 'Shuffle');
    await tap(panelId, /when you like it/, 'Ready');
    for (
      let movedAt: number | null = null;
      await awaitPanel(panelId, /Your move|wins|draw/);
      movedAt = performance.now()
    ) {
      if (movedAt !== null) waits.replies.push(performance.now() - movedAt);
      await sleep(pauseMs);
      const [move] = await player.autocomplete(channel, 'assault move', { move: '' }, 'move');
      if (!move) break;
      panelId = await timed(player.command(channel, 'assault move', { move: move.value }));
    }
  }
}
