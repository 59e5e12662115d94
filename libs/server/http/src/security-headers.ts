import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';

/** Helmet's headers are the same for every reply, so it is asked once. */
export function securityHeaders(): OutgoingHttpHeaders {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  // Pages replace this policy with their brand's. HSTS is for the proxy that ends TLS.
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    crossOriginResourcePolicy: false,
    strictTransportSecurity: false,
  })(sample.req, sample, () => undefined);
  return { ...sample.getHeaders() };
}
