import { type AlertRecord, MAX_ALERT_PLAYERS } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';
import { type Finding, listed, who } from '../alerts/finding';
import { alertsAbout, inOrder, isAboutAny, isOpen, raise } from '../alerts/store';
import type { Context } from '../context';
import { groupBy } from '../group-by';
import type { Pair } from '../pairs';
import { type AlertRow, tablesOf } from '../tables';
import { type Link, linksOf, signsIn } from './links';
import { type Sign, SIGN_RULES, SIGNS, strengthOf, tellingOf } from './signs';

const KIND = 'linked_accounts';

/** A number is unique on one brand, and the same number on two is how anyone joins both. */
const raisesAlert = (sign: Sign): boolean => SIGN_RULES[sign].strength !== 'weak' && sign !== 'phone';

const tells = (finding: Finding, sign: string, playerIds: readonly number[]): boolean =>
  finding.topic === sign && playerIds.every((id) => finding.playerIds.includes(id));

function findingOf(sign: Sign, playerId: number, links: readonly Link[]): Finding[] {
  const sharing = links.filter(({ shared }) => tellingOf(signsIn(shared)).includes(sign));
  if (sharing.length === 0) return [];
  const { noun, source: kind } = SIGN_RULES[sign];
  const records = new Map<number, AlertRecord>();
  for (const { other, shared } of sharing) {
    for (const [side, id] of shared.find((each) => each.sign === sign)?.sourceIds.entries() ?? [])
      if (kind && id) records.set(id, { kind, id, playerId: side === 0 ? playerId : other.id });
  }
  const otherIds = sharing.map(({ other }) => other.id);
  const caveat = SIGN_RULES[sign].strength === 'weak' ? ', which alone would mean little' : '';
  const did = sign === 'device' || sign === 'network' ? 'signed in from' : 'gave';
  const text = `${who(playerId)} ${did} the same ${noun} as ${listed(otherIds.map(who))}${caveat}.`;
  return [{ topic: sign, text, playerIds: inOrder([playerId, ...otherIds]), records: [...records.values()] }];
}

/** An alert that spans brands is kept apart, so that one brand's staff can still review their own. */
async function openAlertFor(
  db: Db,
  playerIds: readonly number[],
  spansBrands: boolean,
): Promise<AlertRow | undefined> {
  const open = await tablesOf(db)
    .selectFrom('alerts')
    .selectAll()
    .where('kind', '=', KIND)
    .where('reviewed_at', 'is', null)
    .where(isAboutAny(playerIds))
    .execute();
  return open
    .sort((a, b) => b.id - a.id)
    .find(
      (alert) =>
        alert.brand_ids.length > 1 === spansBrands &&
        inOrder([...alert.player_ids, ...playerIds]).length <= MAX_ALERT_PLAYERS,
    );
}

/** `links` are one player's, all on their own brand or all on others. */
async function alertOn(context: Context, db: Db, links: readonly [Link, ...Link[]]): Promise<void> {
  const [{ player, other }] = links;
  const spansBrands = player.brandId !== other.brandId;
  const earlier = await alertsAbout(db, KIND, [player.id]);
  const isNews = ({ other: { id }, shared }: Link): boolean => {
    const known = earlier.filter((alert) => alert.player_ids.includes(id));
    const fresh = tellingOf(signsIn(shared)).filter(
      (sign) =>
        !known.some(({ findings }) => findings.some((finding) => tells(finding, sign, [player.id, id]))),
    );
    // A weak sign joins an open alert, and brings no reviewed one back.
    return fresh.some(raisesAlert) || (fresh.length > 0 && known.some(isOpen));
  };
  const news = links.filter(isNews).slice(0, MAX_ALERT_PLAYERS - 1);
  if (news.length === 0) return;

  const open = await openAlertFor(db, [player.id, ...news.map((link) => link.other.id)], spansBrands);
  const before = open?.findings ?? [];
  const added = SIGNS.flatMap((sign) => findingOf(sign, player.id, news)).filter(
    ({ topic, playerIds }) => !before.some((finding) => tells(finding, topic, playerIds)),
  );
  const kept = before.filter(
    ({ topic, playerIds }) => !added.some((finding) => tells(finding, topic, playerIds)),
  );
  const rankOf = ({ topic }: Finding): number => SIGNS.indexOf(topic as Sign);
  // One person may hold an account on each brand.
  const held = spansBrands ? [] : news.filter(({ shared }) => strengthOf(signsIn(shared)) === 'sure');
  await raise(context, db, KIND, open, {
    findings: [...kept, ...added].sort((a, b) => rankOf(a) - rankOf(b)),
    heldIds: held.flatMap((link) => [player.id, link.other.id]),
  });
}

/** For players who have a new mark. Answers all their links, weak ones too, for the rules that weigh a link. */
export async function checkLinks(context: Context, db: Db, playerIds: readonly number[]): Promise<Pair[]> {
  const links = await linksOf(context, db, playerIds);
  const alerting = links.filter(({ shared }) => signsIn(shared).some(raisesAlert));
  for (const own of groupBy(
    alerting,
    ({ player, other }) => `${player.id} ${player.brandId === other.brandId}`,
  ).values())
    await alertOn(context, db, own);
  return links.map(({ player, other }) => [player.id, other.id]);
}
