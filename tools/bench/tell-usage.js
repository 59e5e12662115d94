// Preloaded into a server, it answers any request on USAGE_PORT with what the process has used.
import { createServer } from 'node:http';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  createServer((_request, response) => {
    const { user, system } = process.cpuUsage();
    response.end(
      JSON.stringify({ cpuSeconds: (user + system) / 1e6, residentBytes: process.memoryUsage.rss() }),
    );
  })
    .listen(Number(process.env['USAGE_PORT']), '127.0.0.1')
    .unref();
}
