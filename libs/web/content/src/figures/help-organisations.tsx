import { useFormat } from '@pavilion/app-kit';
import { ExternalLink, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HelpOrganisation } from '../options';
import styles from './figures.module.css';

const ORGANISATIONS: readonly HelpOrganisation[] = [
  { name: 'Gamblers Anonymous', url: 'https://gamblersanonymous.org' },
  { name: 'Tele MANAS', country: 'IN', url: 'https://telemanas.mohfw.gov.in', phone: '14416' },
  { name: 'GamCare', country: 'GB', url: 'https://www.gamcare.org.uk', phone: '0808 8020 133' },
  {
    name: 'Joueurs Info Service',
    country: 'FR',
    url: 'https://www.joueurs-info-service.fr',
    phone: '09 74 75 13 13',
  },
  {
    name: 'Istituto Superiore di Sanità',
    country: 'IT',
    url: 'https://www.iss.it',
    phone: '800 558822',
  },
  { name: 'FEJAR', country: 'ES', url: 'https://fejar.org', phone: '900 200 225' },
];

export function HelpOrganisations({
  list = ORGANISATIONS,
}: {
  list?: readonly HelpOrganisation[];
}): ReactNode {
  const { t } = useTranslation('content');
  const countries = new Intl.DisplayNames(useFormat().locale, { type: 'region' });
  return (
    <ul className={styles.organisations}>
      {list.map(({ name, country, url, phone }) => (
        <li key={name} className={styles.tile}>
          <small>{country ? countries.of(country.toUpperCase()) : t('international')}</small>
          <strong>{name}</strong>
          <a href={url} target="_blank" rel="noreferrer" className={styles.way}>
            <ExternalLink size={16} aria-hidden />
            {url.replace(/^https?:\/\/(www\.)?/, '')}
          </a>
          {phone && (
            <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className={styles.way}>
              <Phone size={16} aria-hidden />
              {phone}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}
