import { LANGUAGES } from '@pavilion/contract';
import { offersDemo } from '@pavilion/contract/accounts';
import type {
  Announcement,
  Banner,
  BrandSettings,
  NewAnnouncement,
  NewBanner,
} from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import { type Api, coversBrand, isFromLan } from '@pavilion/http';
import { sha256 } from '@pavilion/vault';
import type { BrandStore } from './brand-store';
import { addressFor } from './pictures';

const ID_LENGTH = 12;

const bannerFrom = ({ image, link = null, title, text = {} }: NewBanner, index: number): Banner => ({
  id: String(index + 1),
  order: index + 1,
  image,
  link,
  title,
  text,
});

/** Our own four come first and always, so that the ids that players have closed stay as they are. */
const languagesOf = (text: object): string[] => [...new Set([...LANGUAGES, ...Object.keys(text).sort()])];

const announcementFrom = ({ text }: NewAnnouncement): Announcement => ({
  id: sha256(
    languagesOf(text)
      .map((language) => text[language])
      .join('\n'),
  ).slice(0, ID_LENGTH),
  text,
});

/** These read the stored state, so a page that hears of a change gets it from any node. */
export function registerVisitorRoutes(api: Api, store: BrandStore): void {
  const settingsOf = async (id: string): Promise<BrandSettings> => (await store.current(id)).settings;

  api.route(siteRoutes.appDetails, async ({ brand, request }) => {
    const { appDetails } = await store.current(brand.id);
    return {
      ...appDetails,
      LOGO_URL: addressFor(request, appDetails.LOGO_URL),
      ...(isFromLan(request.raw) && { NO_BACK_OFFICE: true }),
    };
  });
  api.route(siteRoutes.banners, async ({ brand, request }) => {
    const { banners } = await settingsOf(brand.id);
    return banners.map((banner) => ({ ...banner, image: addressFor(request, banner.image) }));
  });
  api.route(siteRoutes.announcements, async ({ brand }) => (await settingsOf(brand.id)).announcements);
  api.route(siteRoutes.demoAvailability, async ({ brand }) => ({ hasDemoUsers: offersDemo(brand) }));
}

/** The staff gate checks the `brandId` of these routes. */
export function registerStaffRoutes(api: Api, store: BrandStore): void {
  const apply = async (...change: Parameters<BrandStore['change']>): Promise<BrandSettings> =>
    (await store.change(...change)).settings;

  api.route(siteRoutes.brandSettings, async ({ staff }) => {
    await store.refresh();
    return store.all().flatMap(({ settings }) => (coversBrand(staff, settings.id) ? [settings] : []));
  });
  api.route(siteRoutes.changeBrandSettings, ({ params, body }) =>
    apply(
      params.brandId,
      {
        status: body.status,
        title: body.title,
        logo_url: body.logoUrl,
        otp_required: body.otpRequired,
        email_required: body.emailRequired,
      },
      body.seen,
    ),
  );
  api.route(siteRoutes.replaceBanners, ({ params, body: { banners, seen } }) =>
    apply(params.brandId, { banners: banners && JSON.stringify(banners.map(bannerFrom)) }, seen),
  );
  api.route(siteRoutes.replaceAnnouncements, ({ params, body }) =>
    apply(
      params.brandId,
      { announcements: JSON.stringify(body.announcements.map(announcementFrom)) },
      body.seen,
    ),
  );
}
