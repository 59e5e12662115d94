import { STAFF_NAME_PATTERN, type StaffAccess, type StaffAccount } from '@pavilion/contract/staff';
import { Button, CopyButton, Notice, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { string } from 'yup';
import {
  ActionButton,
  confirmDone,
  Form,
  Panel,
  Row,
  Stack,
  useForm,
  usePost,
  useRecordForm,
  useStaff,
} from '../../kit';
import { AccessFields, accessSchema } from './access-fields';
import styles from './staff.module.css';

const NAME_RULE = '2 to 64 letters, digits or . _ @ -';

function NewPassword({ password, onClose }: { password: string; onClose: () => void }): ReactElement {
  return (
    <Stack>
      <Notice tone="warning" title="This password is shown only once">
        Pass it on safely. Its owner can change it after signing in.
      </Notice>
      <div className={styles.password}>
        <code data-testid="new-password">{password}</code>
        <CopyButton text={password} label="Copy the password" copiedLabel="Copied" />
      </div>
      <Button onClick={onClose}>Done</Button>
    </Stack>
  );
}

export function AddStaffPanel({ onClose }: { onClose: () => void }): ReactElement {
  const add = usePost('/admin/staff');
  const [password, setPassword] = useState<string>();
  const form = useForm<StaffAccess & { username: string }>({
    initialValues: { username: '', roles: [], brandIds: null },
    schema: accessSchema.shape({
      username: string().trim().required('Enter a username.').matches(STAFF_NAME_PATTERN, `Use ${NAME_RULE}`),
    }),
    onSubmit: async (body) => setPassword((await add({ body })).password),
  });
  return (
    <Panel title={password ? `${form.values.username} is added` : 'Add staff'} onClose={onClose}>
      {password ? (
        <NewPassword password={password} onClose={onClose} />
      ) : (
        <Form form={form} submitLabel="Add account">
          <TextField
            label="Username"
            hint={NAME_RULE}
            required
            autoComplete="off"
            autoCapitalize="none"
            {...form.field('username')}
          />
          <AccessFields form={form} />
        </Form>
      )}
    </Panel>
  );
}

export function EditStaffPanel({
  account,
  onClose,
}: {
  account: StaffAccount;
  onClose: () => void;
}): ReactElement {
  const { id, username, roles, brandIds, isDisabled, hasTwoFactor } = account;
  const params = { id };
  const isSelf = useStaff().id === id;
  const change = usePost('/admin/staff/:id');
  const resetPassword = usePost('/admin/staff/:id/reset-password');
  const resetTwoFactor = usePost('/admin/staff/:id/reset-two-factor');
  const [password, setPassword] = useState<string>();
  const form = useRecordForm({
    record: { roles, brandIds },
    valuesOf: (access): StaffAccess => access,
    names: { brandIds: 'The limit to brands', roles: 'The list of roles' },
    schema: accessSchema,
    async onSubmit(access, seen) {
      await change({ params, body: { ...access, seen } });
      confirmDone('Access saved');
      onClose();
    },
  });
  if (password)
    return (
      <Panel title={username} onClose={onClose}>
        <NewPassword password={password} onClose={onClose} />
      </Panel>
    );

  return (
    <Panel title={username} description="A change applies to their next request." onClose={onClose}>
      <Stack>
        <Form form={form} submitLabel="Save access">
          <AccessFields form={form} />
        </Form>
        {!isSelf && (
          <div className={styles.more}>
            <h3>Signing in</h3>
            <Row>
              <ActionButton
                label="Reset password"
                question={`Give ${username} a new password?`}
                description="Their sessions end."
                done="Password reset"
                run={async () => setPassword((await resetPassword({ params })).password)}
              />
              {hasTwoFactor && (
                <ActionButton
                  label="Turn off two-factor"
                  question={`Turn off two-factor sign-in for ${username}?`}
                  description="Do this for a lost authenticator. Their sessions end."
                  done="Two-factor sign-in is off"
                  run={() => resetTwoFactor({ params })}
                />
              )}
              <ActionButton
                label={isDisabled ? 'Enable' : 'Disable'}
                variant={isDisabled ? 'secondary' : 'danger'}
                question={`${isDisabled ? 'Enable' : 'Disable'} ${username}?`}
                description={
                  isDisabled
                    ? 'They can sign in again.'
                    : 'Their sessions end. Their entries stay in the log.'
                }
                done={isDisabled ? 'Account enabled' : 'Account disabled'}
                run={() => change({ params, body: { isDisabled: !isDisabled } })}
              />
            </Row>
          </div>
        )}
      </Stack>
    </Panel>
  );
}
