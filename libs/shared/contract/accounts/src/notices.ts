/** For contact details and for verified ones. */
export const DETAILS_CORRECTED = {
  status: 'info',
  code: 'DETAILS_CORRECTED',
  title: 'Details corrected',
  message: 'Our staff corrected your details. If you did not ask for this, contact us.',
};
