import { defaultLanguageOf } from '@pavilion/contract';
import type { BrandField, Draft } from '@pavilion/contract/studio';
import { Button, CommitButton, Notice, SidePanel, SkeletonRows } from '@pavilion/ui-kit';
import { Rocket } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { currentIn, Facts, languageName, messageOf, Stack, usePost } from '../../../kit';
import { ChangeList } from '../changes/change-list';
import { changesBetween } from '../changes/describe-change';
import { SaveProblems } from '../frame/save-problems';
import { currencyName } from '../rules/currencies';
import { isSaving } from '../saving/draft-saver';
import { fieldsIn } from '../saving/edits';
import type { Editing } from '../saving/use-editor';
import { Addresses } from './addresses';
import { Checklist } from './checklist';
import { NoWayToPay } from './no-way-to-pay';
import styles from './publish.module.css';

const CHANGED = 'A colleague changed the draft just now, so nothing was published. Check this list again.';

function WhatChanges({ draft }: { draft: Draft }): ReactElement {
  const { id, definition, published, changedFields } = draft;
  if (published && changedFields.length === 0)
    return <Notice>Players already see everything in this draft.</Notice>;
  if (published)
    return (
      <>
        <h3 className={styles.heading}>What will change</h3>
        <ChangeList changes={changesBetween(published, definition, changedFields)} />
      </>
    );
  return (
    <>
      <Facts
        facts={{
          Addresses: [`${id}.localhost`, ...definition.domains].join(', '),
          Money: definition.moneyMode === 'real' ? 'Real money' : 'Play money',
          Currency: currencyName(definition.currency),
          'Opens in': languageName(defaultLanguageOf(definition)),
        }}
      />
      <Notice tone="warning">
        The currency and the kind of money cannot be changed once the brand is published.
        {definition.moneyMode === 'real' &&
          ' With real money, every member of staff needs two-factor sign-in.'}
      </Notice>
    </>
  );
}

interface PublishPanelProps {
  editing: Editing;
  onGo: (field: BrandField) => void;
  onClose: () => void;
}

export function PublishPanel({ editing, onGo, onClose }: PublishPanelProps): ReactElement {
  const { draft, edits, busy } = editing.saving;
  const { id, definition, published, revision, checklist } = draft;
  const post = usePost('/admin/brands/:brandId/publish');
  const [step, setStep] = useState<'asking' | 'sending' | 'done'>('asking');
  const [refusal, setRefusal] = useState<string>();

  async function publish(): Promise<void> {
    setStep('sending');
    setRefusal(undefined);
    try {
      editing.saver.receive(await post({ params: { brandId: id }, body: { revision } }));
      setStep('done');
    } catch (error) {
      setRefusal(currentIn(error) ? CHANGED : messageOf(error));
      setStep('asking');
    }
  }

  const panel = { open: true, closeLabel: 'Close', onClose };
  const isUpToDate = published !== null && draft.changedFields.length === 0;
  // A reply can be lost though the brand was published.
  if (step === 'done' || (refusal && isUpToDate))
    return (
      <SidePanel
        {...panel}
        title={`${definition.name} is live`}
        description={`Version ${draft.version}. Open pages follow by themselves.`}
        footer={
          <Button block variant="secondary" onClick={onClose}>
            Back to the studio
          </Button>
        }
      >
        <Stack>
          {definition.heroArt && <img className={styles.hero} src={definition.heroArt} alt="" />}
          <Addresses brand={definition} />
        </Stack>
      </SidePanel>
    );

  const isUnsaved = busy + fieldsIn(edits, 'unsaved', 'refused', 'held', 'clashing').length > 0;
  const lacking = checklist.filter(({ isMet }) => !isMet).length;
  const footer = (
    <Stack>
      {refusal && <Notice tone="negative">{refusal}</Notice>}
      <CommitButton
        block
        icon={<Rocket />}
        meaning={String(revision)}
        busy={step === 'sending'}
        disabled={isUnsaved || lacking > 0 || isUpToDate}
        onClick={() => void publish()}
      >
        Publish now
      </CommitButton>
    </Stack>
  );
  return (
    <SidePanel
      {...panel}
      title={`Publish ${definition.name}`}
      description={
        published ? 'Players see it at once. History has the way back.' : 'The site opens to players at once.'
      }
      footer={footer}
    >
      <Stack>
        <SaveProblems editing={editing} onGo={onGo} />
        {checklist.length > 0 && (
          <>
            <h3 className={styles.heading}>
              {lacking > 0 ? `${lacking} to do before you can publish` : 'The checklist is complete'}
            </h3>
            <Checklist items={checklist} onGo={onGo} />
          </>
        )}
        {isSaving(editing.saving) ? <SkeletonRows label="Saving" rows={3} /> : <WhatChanges draft={draft} />}
        {!published && definition.features.includes('wallet') && (
          <NoWayToPay brandId={id} onGo={() => onGo('gateways')} />
        )}
      </Stack>
    </SidePanel>
  );
}
