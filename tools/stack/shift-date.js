// Preloaded into a server and its workers, it moves their wall clock by the milliseconds written in a file.
import { readFileSync } from 'node:fs';

const READ_EVERY_MS = 100;

const readShift = () => Number(readFileSync(process.env['CLOCK_SHIFT_FILE'] ?? '', 'utf8'));
let shiftMs = readShift();
setInterval(() => (shiftMs = readShift()), READ_EVERY_MS).unref();

const trueNow = Date.now;
Date.now = () => trueNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    /** @type {Date} */ (Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget)),
});
