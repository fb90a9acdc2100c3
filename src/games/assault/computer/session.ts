import type { Thinking } from '../../../kit/computer.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { formatMove, formatSetup } from '../input/notation.js';
import type { Side } from '../rules/board.js';
import { chooseMove, chooseSetup } from './index.js';
import type { EngineView } from './observation.js';
import { parseRequest } from './protocol.js';

/** The computer's end of the engine protocol. */
export class EngineSession {
  private side: Side | null = null;
  private views: EngineView[] = [];
  private matches = 0;

  constructor(private readonly thinking: Thinking) {}

  /** Gives the line to print, or `null` if none is due. A refused line changes nothing. */
  answer(line: string): Checked<string | null> {
    const request = parseRequest(line);
    if (!request.ok) return request;
    if (request.value.type === 'setup') {
      this.side = request.value.side;
      this.views = [];
      this.matches++;
      return allow(JSON.stringify({ setup: formatSetup(chooseSetup(this.thinkingNow())) }));
    }

    const { view } = request.value;
    if (this.side && view.viewer !== this.side) {
      return refuse(`The view is ${view.viewer}'s, but the last setup line made this engine ${this.side}.`);
    }
    // A view that repeats a ply or goes back to one replaces whatever came from there on.
    this.views = this.views.filter(({ viewer, ply }) => viewer === view.viewer && ply < view.ply);
    this.views.push(view);
    if (view.toMove !== view.viewer) return allow(null);
    return allow(JSON.stringify({ move: formatMove(chooseMove(this.views, this.thinkingNow())) }));
  }

  private thinkingNow(): Thinking {
    return { ...this.thinking, seed: (this.thinking.seed + Math.imul(this.matches, 0x2545f491)) >>> 0 };
  }
}
