import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Answer, type Call, type Chance, send } from '@pavilion/stack';

/** A request with no answer by then counts as hanging. */
const PATIENCE_MS = 30_000;
const GIVE_UP_MS = 180_000;
const RETRY_MS = 200;
const CUT_ONE_IN = 50;
const REPEAT_ONE_IN = 10;

/** Calls as an unlucky client would: on any node, hanging up now and then, and again until it knows the outcome. */
export class Caller {
  readonly counts = { cut: 0, repeated: 0, unanswered: 0, toldToTryAgain: 0 };
  slowestMs = 0;

  constructor(
    private readonly ports: readonly number[],
    private readonly chance: Chance,
    private readonly problems: string[],
  ) {}

  /** For a call that is safe to repeat. */
  async untilAnswered<Data>(call: Call, mayCut = false): Promise<Answer<Data>> {
    const deadline = Date.now() + GIVE_UP_MS;
    for (let tries = 0; Date.now() < deadline; tries++) {
      const answer = await this.attempt<Data>(call, mayCut && this.chance.oneIn(CUT_ONE_IN));
      // A 429 says nothing of an earlier try that may have gone through.
      if (answer && answer.status < 500 && (answer.status !== 429 || tries === 0)) return answer;
      await pause(RETRY_MS);
    }
    throw new Error(`${call.path} got no answer in ${GIVE_UP_MS / 1000} s.`);
  }

  async data<Data>(call: Call): Promise<Data> {
    const answer = await this.untilAnswered<Data>(call);
    if (answer.status !== 200) throw new Error(`${call.path} answered ${answer.text}`);
    return answer.data;
  }

  /** For a call with an Idempotency-Key. Some are sent twice, at once or in turn, and must get the same reply. */
  async keyed<Data>(call: Call): Promise<Answer<Data>> {
    const first = this.untilAnswered<Data>(call, true);
    if (!this.chance.oneIn(REPEAT_ONE_IN)) return first;
    this.counts.repeated += 1;
    if (this.chance.oneIn(2)) await first;
    const answers = await Promise.all([first, this.untilAnswered<Data>(call, true)]);
    const [one = answers[0], other = one] = answers.filter(({ status }) => status !== 429);
    if (!isDeepStrictEqual(JSON.parse(one.text), JSON.parse(other.text)))
      this.problems.push(`A repeat of ${call.path} got ${other.text} after ${one.text}`);
    return one;
  }

  private async attempt<Data>(call: Call, isCut: boolean): Promise<Answer<Data> | null> {
    const hangUp = new AbortController();
    const timer = setTimeout(() => hangUp.abort(), isCut ? this.chance.below(40) : PATIENCE_MS);
    const startedAt = Date.now();
    const port = this.chance.pick(this.ports);
    const answer = await send<Data>(port, call, hangUp.signal).catch(() => null);
    clearTimeout(timer);
    this.slowestMs = Math.max(this.slowestMs, Date.now() - startedAt);

    const isHungUp = !answer && hangUp.signal.aborted;
    const node = this.ports.indexOf(port);
    if (isHungUp && isCut) this.counts.cut += 1;
    else if (isHungUp)
      this.problems.push(`${call.path} hung on node ${node}, from ${new Date(startedAt).toISOString()}.`);
    else if (!answer) this.counts.unanswered += 1;
    else if (answer.code === 'TRY_AGAIN' || answer.code === 'STORAGE_FULL') this.counts.toldToTryAgain += 1;
    else if (answer.status >= 500) this.problems.push(`${call.path} answered ${answer.text}`);
    return answer;
  }
}
