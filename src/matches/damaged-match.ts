/** A match that cannot be read. It carries no cause, since that could quote hidden state. */
export class DamagedMatch extends Error {
  constructor(readonly matchId: number) {
    super(`Match ${matchId} is damaged, or needs a newer version of the bot`);
  }
}
