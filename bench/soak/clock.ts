// Loaded ahead of the bot. It puts the process's clock ahead, and further whenever the parent says so.

const { now } = Date;
let aheadMs = Number(new URL(import.meta.url).searchParams.get('aheadMs'));
Date.now = () => now() + aheadMs;

process.on('message', (ms: number) => {
  aheadMs = ms;
  process.send?.(aheadMs);
});
// Listening must not keep a bot alive that has stopped.
process.channel?.unref();
