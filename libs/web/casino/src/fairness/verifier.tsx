import type { GameId } from '@pavilion/contract/games';
import { runVerifier, sha256Hex, VERIFIERS } from '@pavilion/fairness';
import { asciiDigits } from '@pavilion/money';
import { Card, SelectField, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { ShieldCheck } from 'lucide-react';
import { type ReactElement, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useGameModule } from '../games/use-game-module';
import { useGameName } from '../games/use-game-name';
import styles from './fairness.module.css';
import { ResultView } from './result-view';
import { SeedValue } from './seed-value';

const NONCE = { min: 0, max: 2 ** 31 - 1, initial: 0 };
const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false, maxLength: 256 };

const scrollTo = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

/** Works a result out from its seeds as they are typed. It makes no call. */
export function Verifier(): ReactElement {
  const { t } = useTranslation('casino');
  const isLinkedTo = useLocation().hash === '#verifier';
  const { values, handleChange, getFieldProps } = useFormik<Record<string, string>>({
    initialValues: { game: 'dice', serverSeed: '', clientSeed: '' },
    onSubmit: () => undefined,
  });
  const nameOf = useGameName();
  // The form stays in place while another game's code and texts are fetched.
  const id = useDeferredValue(values.game as GameId);
  useGameModule(id);
  const verifier = VERIFIERS[id];
  const isChain = verifier.source === 'chain';
  const [serverSeed, clientSeed] = [values.serverSeed?.trim(), values.clientSeed?.trim()];

  const ranges = { ...(!isChain && { nonce: NONCE }), ...verifier.options };
  const numbers = Object.entries(ranges).map(([name, { min, max, initial }]) => {
    const text = values[name] ?? String(initial);
    const digits = asciiDigits(text).trim();
    const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
    const error = value >= min && value <= max ? undefined : t('fair.wholeNumber', { min, max });
    return { name, text, value, error };
  });
  const options = Object.fromEntries(numbers.map(({ name, value }) => [name, value]));
  const seeds = serverSeed &&
    clientSeed &&
    numbers.every(({ error }) => !error) && { serverSeed, clientSeed, nonce: options.nonce ?? 0 };

  return (
    <Card
      id="verifier"
      ref={isLinkedTo ? scrollTo : undefined}
      icon={<ShieldCheck />}
      title={t('fair.verifier')}
      description={t('fair.verifierLead')}
    >
      <div className={styles.stack}>
        <p className={styles.muted}>{t(isChain ? 'fair.howShared' : 'fair.how')}</p>
        <SelectField
          label={t('fair.game')}
          {...getFieldProps('game')}
          options={Object.keys(VERIFIERS).map((gameId) => ({ value: gameId, label: nameOf({ gameId }) }))}
        />
        <TextField
          label={t(isChain ? 'fair.hash' : 'fair.serverSeed')}
          {...getFieldProps('serverSeed')}
          {...AS_TYPED}
        />
        <TextField
          label={t(isChain ? 'fair.salt' : 'fair.clientSeed')}
          {...getFieldProps('clientSeed')}
          {...AS_TYPED}
        />
        {numbers.length > 0 && (
          <div className={styles.fields}>
            {numbers.map(({ name, text, error }) => (
              <TextField
                key={name}
                name={name}
                label={name === 'nonce' ? t('fair.nonce') : t(`verifierOptions.${name}`)}
                inputMode="numeric"
                value={text}
                error={error}
                onChange={handleChange}
              />
            ))}
          </div>
        )}
        <div role="status">
          {seeds ? (
            <ResultView id={id} result={runVerifier(verifier, seeds, options)} />
          ) : (
            <p className={styles.result}>{t('fair.fillIn')}</p>
          )}
        </div>
        {serverSeed && (
          <SeedValue
            label={t(isChain ? 'fair.previousHash' : 'fair.serverSeedHash')}
            value={sha256Hex(serverSeed)}
          />
        )}
      </div>
    </Card>
  );
}
