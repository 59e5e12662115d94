import { readPhone } from './phone';

test.each([
  [['IT', 'SM'], '39', '312 345 6789', undefined],
  [['IT', 'SM'], '33', '06 12 34 56 78', 'PHONE_COUNTRY'],
  [['IT', 'SM'], '39', '+33 6 12 34 56 78', 'PHONE_COUNTRY'],
  [['CA', 'US'], '1', '202 555 0142', 'PHONE_COUNTRY'],
  [['IN'], '91', '1000 123456', undefined],
])('a brand that lists %j reads +%s %s as %s', (countries, code, typed, problem) => {
  expect(readPhone(typed, code, countries).problem).toBe(problem);
});
