import { timeZoneNamed } from '@pavilion/contract';
import type { BrandSettings } from '@pavilion/contract/site';
import { Card, SelectField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { confirmDone, Form, usePost, useRecordForm } from '../../kit';

const ZONES = Intl.supportedValuesOf('timeZone').map((zone) => timeZoneNamed(zone) ?? zone);

export function TimeZoneCard({ brand: { id, timeZone } }: { brand: BrandSettings }): ReactElement {
  const change = usePost('/admin/brands/:brandId/settings');
  const form = useRecordForm({
    record: { timeZone },
    valuesOf: (record) => record,
    async onSubmit(values, seen) {
      await change({ params: { brandId: id }, body: { ...values, seen } });
      confirmDone('Time zone saved');
    },
  });
  const zones = [...new Set(['UTC', ...[...ZONES, timeZone].sort()])];
  return (
    <Card title="Days and months">
      <Form form={form} submitLabel="Save time zone">
        <SelectField
          label="Time zone"
          hint="Reports and lists begin each day at midnight here. A change recounts past days too."
          options={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
          {...form.field('timeZone')}
        />
      </Form>
    </Card>
  );
}
