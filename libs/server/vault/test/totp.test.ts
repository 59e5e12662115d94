import { seededRandom } from '@pavilion/runtime';
import { ManualClock } from '@pavilion/scheduling';
import { URI } from 'otpauth';
import { newTotp, unusedTotpStep, type Vault } from '../src';

const STEP = 60_000_000;
const vault = { sealText: btoa, unsealText: atob, isLost: () => false } as unknown as Vault;
const { sealed, setup } = newTotp({ random: seededRandom('totp'), vault }, 'totp', {
  issuer: 'Site',
  label: 'ann',
});
const codeAt = (step: number) => URI.parse(setup.uri).generate({ timestamp: step * 30_000 });

/** Our own time is an hour ahead of the host's, as it is after the host's clock was set back. */
class LeadingClock extends ManualClock {
  override now = () => this.outsideNow() + 3_600_000;
}
const clock = new LeadingClock(STEP * 30_000);
const stepOf = (typed: string, lastStep: number | null = null) =>
  unusedTotpStep({ clock, vault }, 'totp', { totp_secret: sealed, totp_step: lastStep }, typed);

it("takes a code up to one step either side of the host's time", () => {
  const steps = [-2, -1, 0, 1, 2].map((drift) => stepOf(codeAt(STEP + drift)));
  expect(steps).toEqual([undefined, STEP - 1, STEP, STEP + 1, undefined]);
});

it('takes no step twice, and none before the last', () => {
  const steps = [-1, 0, 1].map((drift) => stepOf(codeAt(STEP + drift), STEP));
  expect(steps).toEqual([undefined, undefined, STEP + 1]);
});

it('reads a code with spaces, and refuses what is not one', () => {
  expect(stepOf(codeAt(STEP).replace(/^.../, ' $& '))).toBe(STEP);
  expect(['', 'abcdef', 'éééééé', '1234567'].map((typed) => stepOf(typed))).toEqual(Array(4).fill(undefined));
});
