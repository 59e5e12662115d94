import { AGENT_CODE_MAX, SOURCE_MAX } from '@pavilion/contract/accounts';
import { setAuthModalConfig, useAppDispatch } from '@pavilion/session';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { countVisit } from './endpoints';

const AGENT_CODE_NAMES = ['ref', 'agentCode', 'agent_code'];
const SOURCE_NAMES = ['source', 'utm_source'];

/** Cut to what the server takes, so that a mangled link cannot stand in the way of a registration. */
function firstOf(query: URLSearchParams, names: string[], maxLength: number): string | undefined {
  const text = names.map((name) => query.get(name)).find(Boolean) ?? '';
  const plain = text.slice(0, maxLength).replace(/[\p{Cc}\p{Cs}]/gu, '');
  return plain.trim() || undefined;
}

/** Keeps the agent code and source of the link that brought a visitor, on whatever page, and counts the visit. */
export function ReferralLink(): null {
  const dispatch = useAppDispatch();
  const [query] = useSearchParams();
  const agentCode = firstOf(query, AGENT_CODE_NAMES, AGENT_CODE_MAX);
  const source = firstOf(query, SOURCE_NAMES, SOURCE_MAX);

  useEffect(() => {
    if (!agentCode && !source) return;
    dispatch((_dispatch, getState) => {
      // A later link with no code of its own does not take the visitor from their referrer.
      const kept = agentCode ?? getState().app.authModalConfig.agentCode;
      dispatch(setAuthModalConfig({ agentCode: kept, source }));
    });
    void dispatch(countVisit({ body: { agent_code: agentCode, source } }));
  }, [dispatch, agentCode, source]);
  return null;
}
