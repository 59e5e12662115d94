import { useErrorText } from '@pavilion/app-kit';
import { SUBJECT_KINDS, type SubjectRef } from '@pavilion/contract/support';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { IconButton, Notice, Skeleton } from '@pavilion/ui-kit';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { subjectQuery } from '../threads/endpoints';
import { SubjectCard } from '../threads/subject-card';

/** What "Ask about this" has put in the address. Only a player can attach anything. */
export function useAbout(): SubjectRef | undefined {
  const [search] = useSearchParams();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const kind = SUBJECT_KINDS.find((each) => each === search.get('about'));
  const id = Number(search.get('id'));
  return isSignedIn && kind && Number.isSafeInteger(id) && id > 0 ? { kind, id } : undefined;
}

export function Attachment({ about }: { about: SubjectRef }): ReactNode {
  const { t } = useTranslation('content');
  const errorText = useErrorText();
  const [, setSearch] = useSearchParams();
  const { currentData: subject, error } = subjectQuery.useQuery({ query: about });
  const remove = (
    <IconButton
      variant="ghost"
      label={t('contact.detach')}
      icon={<X />}
      onClick={() => setSearch({}, { replace: true })}
    />
  );
  if (subject) return <SubjectCard subject={subject} action={remove} />;
  if (!error) return <Skeleton height={88} />;
  return (
    <Notice tone="warning" action={remove}>
      {errorText(error)}
    </Notice>
  );
}
