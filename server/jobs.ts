import { expiredRuleJob } from './modules/availability/expiry';
import { bookingReminderJob } from './modules/schedule/mail/reminders';
import { uploadCleanUpJob } from './modules/files/clean-up';
import { expiryMailJob } from './modules/readiness/expiryMail';
import { signInCleanUpJob } from './modules/identity/clean-up';
import { housekeepingJob } from './platform/housekeeping';
import type { Job } from './platform/jobs';
import { deliveryJob } from './platform/outbox/delivery';
import { rateSharingJob } from './platform/rates';

export const jobs: Job[] = [
  deliveryJob,
  uploadCleanUpJob,
  signInCleanUpJob,
  housekeepingJob,
  rateSharingJob,
  bookingReminderJob,
  expiredRuleJob,
  expiryMailJob,
];
