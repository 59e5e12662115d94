import { STAFF_ROLES, type StaffRole } from '@pavilion/contract';
import type { StaffAccess } from '@pavilion/contract/staff';
import { Checkbox, Switch } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { array, object } from 'yup';
import { type ConsoleForm, inWords, useStaff } from '../../kit';
import styles from './staff.module.css';

const DUTIES: Record<StaffRole, string> = {
  admin: 'Everything, brands and staff included',
  finance: 'Payments, adjustments and the dashboard',
  compliance: 'Identity checks, blocks and the staff log',
  trader: 'Matches, prices and settlement. Needs all brands',
  support: 'Messages, players and announcements',
};

export const accessSchema = object({
  roles: array().min(1, 'Choose at least one role.'),
  brandIds: array().nullable().min(1, 'Choose at least one brand.'),
});

const toggled = <Item,>(items: readonly Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

export function AccessFields<Values extends StaffAccess>({
  form,
}: {
  form: ConsoleForm<Values>;
}): ReactElement {
  const { brands } = useStaff();
  const { roles, brandIds } = form.values;
  const set = (name: keyof StaffAccess, value: unknown): void => void form.setFieldValue(name, value);
  const problem = (name: keyof StaffAccess): ReactElement => (
    <p className={styles.problem} role="alert">
      {form.field(name).error}
    </p>
  );
  return (
    <>
      <fieldset className={styles.choices}>
        <legend>Roles</legend>
        {STAFF_ROLES.map((role) => (
          <Checkbox
            key={role}
            label={inWords(role)}
            hint={DUTIES[role]}
            checked={roles.includes(role)}
            onChange={() => set('roles', toggled(roles, role))}
          />
        ))}
        {problem('roles')}
      </fieldset>
      <fieldset className={styles.choices}>
        <legend>Brands</legend>
        <Switch
          label="All brands"
          hint="Those added later too"
          checked={brandIds === null}
          onChange={() => set('brandIds', brandIds ? null : [])}
        />
        {brandIds &&
          brands.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={brandIds.includes(id)}
              onChange={() => set('brandIds', toggled(brandIds, id))}
            />
          ))}
        {problem('brandIds')}
      </fieldset>
    </>
  );
}
