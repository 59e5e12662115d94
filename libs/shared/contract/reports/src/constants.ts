export const MAX_REPORT_DAYS = 366;
