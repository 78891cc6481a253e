/** The types of record whose changes can raise or settle an alert. */
export const ALERT_SOURCES = ['Aircraft', 'Person', 'Flight', 'Booking'];
