import {
  type AccountRules,
  agentCodeProblem,
  confirmationProblem,
  emailProblem,
  nameProblem,
  passwordProblem,
  type PhoneReading,
  usernameProblem,
} from '@pavilion/contract/accounts';
import { type AnyObjectSchema, object } from 'yup';
import { ruled } from '../flow/rules';

export interface RegisterValues {
  name: string;
  username: string;
  email: string;
  password: string;
  confirmPassword: string;
  agent_code: string;
  mobileNumber: string;
  otpValue: string;
}

export type RegisterField = keyof RegisterValues;

/** Each field's error is under its own name, except the username's. */
export const errorKeyOf = (field: RegisterField): string => (field === 'username' ? 'userName' : field);

export const registerSchema = (
  rules: AccountRules,
  read: (digits: string) => PhoneReading,
): AnyObjectSchema =>
  object({
    name: ruled(nameProblem),
    username: ruled(usernameProblem, errorKeyOf('username')),
    email: ruled((email) => (rules.emailRequired ? emailProblem(email, rules) : undefined)),
    password: ruled((password) => passwordProblem(password, rules)),
    confirmPassword: ruled((confirmation, { password = '' }) => confirmationProblem(confirmation, password)),
    agent_code: ruled(agentCodeProblem),
    mobileNumber: ruled((digits) => read(digits).problem),
  });
