import { type BrandDefinition, LANGUAGES, PREVIEW_BRAND_ID } from '@pavilion/contract';
import { offersDemo } from '@pavilion/contract/accounts';
import type {
  Announcement,
  Banner,
  BrandSettings,
  NewAnnouncement,
  NewBanner,
} from '@pavilion/contract/site';
import { PREVIEW } from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import { type Api, coversBrand, isFromLan, type RouteContext } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { themeCss } from '@pavilion/theme';
import { sha256 } from '@pavilion/vault';
import { appDetailsOf, type BrandState } from './brand-state';
import type { BrandStore } from './brand-store';
import { addressFor } from './pictures';
import { currentByToken } from './preview';
import { sampleBanners } from './sample-banners';

type Visit = Pick<RouteContext<typeof siteRoutes.banners>, 'brand' | 'request'>;

const ID_LENGTH = 12;

export const bannerFrom = ({ image, link = null, title, text = {} }: NewBanner, index: number): Banner => ({
  id: String(index + 1),
  order: index + 1,
  image,
  link,
  title,
  text,
});

/** Our own four come first and always, so that the ids that players have closed stay as they are. */
const languagesOf = (text: object): string[] => [...new Set([...LANGUAGES, ...Object.keys(text).sort()])];

export const announcementFrom = ({ text }: NewAnnouncement): Announcement => ({
  id: sha256(
    languagesOf(text)
      .map((language) => text[language])
      .join('\n'),
  ).slice(0, ID_LENGTH),
  text,
});

/** These read the stored state, so a page that hears of a change gets it from any node. */
export function registerVisitorRoutes(api: Api, store: BrandStore, platform: Platform): void {
  /** The published definition, or the draft in a preview. */
  async function shownTo({ brand, request }: Visit): Promise<{ state: BrandState; shown: BrandDefinition }> {
    if (brand.id !== PREVIEW_BRAND_ID) {
      const state = await store.current(brand.id);
      return { state, shown: state.definition };
    }
    const state = await currentByToken(platform, store, request.headers[PREVIEW.header]);
    if (!state) throw new AppError('UNKNOWN_BRAND');
    return { state, shown: state.draft };
  }

  api.route(siteRoutes.appDetails, async (visit) => {
    const { state, shown } = await shownTo(visit);
    const details = appDetailsOf(state, shown);
    return {
      ...details,
      LOGO_URL: addressFor(visit.request, details.LOGO_URL),
      ...(visit.brand.id === PREVIEW_BRAND_ID && { BRAND_STATUS: 'live' as const }),
      ...(isFromLan(visit.request.raw) && { NO_BACK_OFFICE: true }),
    };
  });
  api.route(siteRoutes.publishedBrand, async (visit) => {
    const { state, shown } = await shownTo(visit);
    return { version: state.row.published_version, definition: shown, css: themeCss(shown.theme) };
  });
  api.route(siteRoutes.banners, async (visit) => {
    const { state, shown } = await shownTo(visit);
    const banners = state.row.banners ?? sampleBanners(shown);
    return banners.map((banner) => ({ ...banner, image: addressFor(visit.request, banner.image) }));
  });
  api.route(siteRoutes.announcements, async (visit) => (await shownTo(visit)).state.row.announcements);
  api.route(siteRoutes.demoAvailability, async ({ brand }) => ({ hasDemoUsers: offersDemo(brand) }));
}

/** The staff gate checks the `brandId` of these routes. */
export function registerStaffRoutes(api: Api, store: BrandStore): void {
  const apply = async (...change: Parameters<BrandStore['change']>): Promise<BrandSettings> =>
    (await store.change(...change)).settings;

  api.route(siteRoutes.brandSettings, async ({ staff }) => {
    await store.refresh();
    return store
      .all()
      .flatMap(({ settings, isPublished }) =>
        isPublished && coversBrand(staff, settings.id) ? [settings] : [],
      );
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
        time_zone: body.timeZone,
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
