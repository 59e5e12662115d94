import { isApiError } from '@pavilion/api-client/core';

/** Shows the server's refusal at the field that it names. Any other failure is thrown on, to show above the button. */
export function showAtField(
  form: { values: object; setFieldError: (field: string, message: string) => void },
  error: unknown,
): void {
  const field = isApiError(error) && String(error.params?.['field']);
  if (!field || !(field in form.values)) throw error;
  form.setFieldError(field, error.message);
}
