import { defineRoutes, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  brandGatewaysSchema,
  currencyCode,
  gatewaySettingsSchema,
  gatewayTermsSchema,
  ownMethodSchema,
  ownMethodSettingsSchema,
} from './gateway-shapes';
import { PAYMENT_METHODS } from './methods';
import { ownMethodCode } from './own-method-shapes';

const finance = { access: 'staff', roles: ['finance'] } as const;
const change = { ...finance, method: 'POST' } as const;
const ofBrand = z.object({ brandId: textLine(30) });
const ofOwnMethod = ofBrand.extend({ code: ownMethodCode });

/** The brand's currency as the editor saw it. A draft's can change, and the rate and limits would mean another. */
const walletCurrency = currencyCode;
const seen = ownMethodSchema.partial().optional();

export const gatewayRoutes = defineRoutes({
  gatewaySettings: {
    ...finance,
    method: 'GET',
    path: '/admin/gateways',
    summary: "Each brand's payment methods, rates, limits and receiving details",
    query: ofBrand.partial(),
    data: z.array(brandGatewaysSchema),
  },
  changeGateway: {
    ...change,
    path: '/admin/brands/:brandId/gateways/:code',
    summary: "Change a brand's payment method",
    params: ofBrand.extend({ code: z.enum(PAYMENT_METHODS) }),
    body: gatewayTermsSchema
      .extend({ walletCurrency, seen: gatewayTermsSchema.partial() })
      .partial()
      .strict(),
    data: gatewaySettingsSchema,
  },
  addOwnMethod: {
    ...change,
    path: '/admin/brands/:brandId/methods',
    summary: "Add a payment method of the brand's own",
    params: ofBrand,
    body: ownMethodSchema.extend({ walletCurrency }).strict(),
    data: ownMethodSettingsSchema,
  },
  changeOwnMethod: {
    ...change,
    path: '/admin/brands/:brandId/methods/:code',
    summary: "Change a payment method of the brand's own",
    params: ofOwnMethod,
    body: ownMethodSchema.partial().extend({ walletCurrency, seen }).strict(),
    data: ownMethodSettingsSchema,
  },
  removeOwnMethod: {
    ...change,
    path: '/admin/brands/:brandId/methods/:code/remove',
    summary: "Remove a payment method of the brand's own",
    params: ofOwnMethod,
    data: z.object({ code: ownMethodCode }),
  },
});
