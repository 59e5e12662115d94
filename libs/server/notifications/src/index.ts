export { notificationsMigrations } from './migrations';
export { createNotifications, type Notifications } from './notifications';
export { notificationsErasure } from './erasure';
