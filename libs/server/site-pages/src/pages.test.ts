import { liftInlineStyles } from './document';
import { headerPolicy } from './policy';

it('the policy allows the provider, the address look-up and hashes, and nothing unsafe', () => {
  const policy = headerPolicy({
    endpoints: { apiUrl: 'https://a.test/v2', socketUrl: 'https://s.test', isProviderMode: true },
    ipLookupUrl: 'https://ip.test/me',
    inlineScripts: [''],
    inlineStyles: [],
  });
  expect(policy.split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      "script-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='",
      "connect-src 'self' https://a.test https://s.test https://ip.test wss://s.test",
      "frame-ancestors 'none'",
    ]),
  );
  expect(policy).not.toMatch(/unsafe|\*|\n/);
});

it('style attributes become rules, and text that looks like one stays', () => {
  expect(
    liftInlineStyles('<i style="top:1px;--a:2"></i><b id="b" style="top:1px;--a:2"> style="x"</b>'),
  ).toEqual({
    html: '<i data-style="0"></i><b id="b" data-style="0"> style="x"</b>',
    css: '[data-style="0"]{top:1px!important;--a:2!important}',
  });
});
