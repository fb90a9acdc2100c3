// For a container's health check: exits 0 if the bot with these settings is well, or has no endpoint to ask.
import { isIPv6 } from 'node:net';
import { examineSettings } from '../settings/index.js';

const EVERY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const { settings, problems } = examineSettings(process.env, process.cwd());
if (problems.size > 0) process.exitCode = 1;
else if (settings.monitor) {
  const { host, port } = settings.monitor;
  const address = EVERY_ADDRESS[host] ?? host;
  const response = await fetch(`http://${isIPv6(address) ? `[${address}]` : address}:${port}/health`).catch(
    () => null,
  );
  process.exitCode = response?.ok ? 0 : 1;
}
