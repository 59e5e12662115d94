import { clientOf } from '@pavilion/api-client';
import type { siteRoutes } from '@pavilion/contract/site';
import { appDetailsReceived, bannersReceived } from '@pavilion/session';

export const siteClient = clientOf<typeof siteRoutes, 'Site'>('Site');

/** Another provider may wrap a list in an object, under the list's name. */
function listOf<Item>(data: Item[] | Record<string, Item[]> | undefined, name: string): Item[] {
  const list = Array.isArray(data) ? data : data?.[name];
  return Array.isArray(list) ? list.filter(Boolean) : [];
}

export const appDetailsQuery = siteClient.get('/getAppDetails', {
  provides: ['Site'],
  onData: (details, dispatch) => details && dispatch(appDetailsReceived(details)),
});
export const bannersQuery = siteClient.get('/getBanners', {
  provides: ['Site'],
  transform: (data) => listOf(data, 'banners'),
  onData: (banners, dispatch) => dispatch(bannersReceived(banners)),
});
export const announcementsQuery = siteClient.get('/announcement/display', {
  provides: ['Site'],
  transform: (data) => listOf(data, 'announcements'),
});
