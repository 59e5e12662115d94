import { CopyButton } from '../buttons/copy-button';
import { Row } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { QrCode } from './qr-code';

const LINK = 'https://example.com/register?code=FRIEND';

export const guide: Guide = {
  covers: [QrCode],
  use: ['To carry an address, an invitation or an authenticator’s secret to another device.'],
  avoid: [
    'As the only way. A phone cannot scan its own screen, so add a [copy button](kit-actions-copy-button).',
    'Tinted, or under a logo. Cameras read black on white best.',
  ],
  good: {
    text: 'It can be scanned or copied.',
    shows: (
      <Row>
        <QrCode text={LINK} label="Scan to open the invitation" />
        <CopyButton showLabel text={LINK} label="Copy the link" copiedLabel="Copied" />
      </Row>
    ),
  },
  bad: {
    text: 'Of no use on a phone, and nothing says where it leads.',
    shows: <QrCode text={LINK} label="QR code" />,
  },
  keys: [],
  heard: 'A picture named by `label`. Its content is not read.',
};
