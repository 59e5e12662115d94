import { useIsDesktop, useSlotViews } from '@pavilion/app-kit';
import { amountFromWire, subtract, sum } from '@pavilion/money';
import { selectWallet, useAppSelector } from '@pavilion/session';
import { Fragment, type ReactNode, useLayoutEffect } from 'react';
import { isSelection, isWaiting } from './slip-entry';
import { SlipFooter } from './slip-footer';
import { SlipFrame } from './slip-frame';
import type { SlipPart, SlipPartProps } from './slip-part';
import { useDockFocus } from './use-dock-focus';
import { useSendBet } from './use-send-bet';
import { useShowLeftBehind } from './use-show-left-behind';
import { useSlip } from './use-slip';
import { useSlipControl } from './use-slip-control';

/** `parts` has the page's own product first. */
function FilledSlip({ parts }: { parts: readonly SlipPart[] }): ReactNode {
  const { entries, isOpen, dispatch } = useSlip();
  const card = useDockFocus();
  const sendBet = useSendBet();
  const waiting = entries.filter((entry) => isWaiting(entry, entries));
  const bets = parts.flatMap((part) => part.bets);
  const unknown = bets.filter(({ entry }) => entry.placing.step === 'unknown');
  const ready = unknown.length > 0 ? unknown : bets.filter(({ request }) => request);
  const inUse = parts.filter(({ product }) => waiting.some((entry) => entry.product === product));
  const own = parts[0]?.own;

  const control = useSlipControl({
    isDone: waiting.length === 0,
    placings: waiting.map(({ placing }) => placing),
    offered: parts.map(({ offered }) => offered).join(''),
    accept: () => parts.forEach((part) => part.accept()),
    send() {
      for (const { entry, request } of ready) {
        const sent = unknown.length > 0 ? entry.request : request;
        if (sent) void sendBet(entry, sent);
      }
    },
  });

  useShowLeftBehind(entries.length > 1 ? bets : [], control.isBusy);

  // The prices that a closing sheet uncovers lie under the finger that closed it.
  const isSheetUp = !useIsDesktop() && isOpen;
  useLayoutEffect(() => {
    if (isSheetUp) return () => dispatch({ type: 'sheetLeft', at: Date.now() });
    return undefined;
  }, [isSheetUp, dispatch]);

  return (
    <SlipFrame
      count={entries.filter(isSelection).length}
      footer={
        <SlipFooter
          bets={bets}
          ready={ready}
          acceptLabel={parts.find(({ offered }) => offered)?.acceptLabel ?? ''}
          control={control}
        />
      }
      onSubmit={control.submit}
      onClose={() => dispatch({ type: 'closed' })}
      dock={{ ref: card, empty: own?.empty, onClear: () => dispatch({ type: 'cleared' }), below: own?.below }}
      sheet={{
        isOpen,
        waiting: waiting.filter(isSelection).length,
        onOpen: () => dispatch({ type: 'opened' }),
        odds: inUse.length === 1 ? inUse[0]?.odds : undefined,
        above: own?.above,
      }}
    >
      {parts.map(({ product, view }) => (
        <Fragment key={product}>{view}</Fragment>
      ))}
    </SlipFrame>
  );
}

/** The one slip, filled by each of the brand's sports products. `lead` names the product whose page this is. */
export function Slip({ lead }: { lead?: string }): ReactNode {
  const views = useSlotViews<SlipPartProps>('slipPart');
  const balance = useAppSelector((state) => selectWallet(state)?.balance);
  const products = Object.keys(views).sort((a, b) => Number(b === lead) - Number(a === lead));

  // Each part stands inside the one before, since they share one balance.
  function gather(parts: readonly SlipPart[]): ReactNode {
    const Part = views[products[parts.length] ?? ''];
    if (!Part) return <FilledSlip parts={parts} />;
    const taken = sum(parts.map(({ needed }) => needed));
    return (
      <Part balance={balance === undefined ? null : subtract(amountFromWire(balance), taken)}>
        {(part) => gather([...parts, part])}
      </Part>
    );
  }
  return gather([]);
}
