import { compose, type Layout, listMissing } from './compose.js';
import { runInSlices } from './steps.js';

/** Gives the PNG file, or else the keys of the sprites whose art it needs. */
export default async function draw(layout: Layout): Promise<Uint8Array | string[]> {
  const missing = listMissing(layout);
  return missing.length > 0 ? missing : runInSlices(compose(layout));
}
