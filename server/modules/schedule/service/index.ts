export { cancelBooking, cancelBookings, deleteBooking } from './cancel';
export { createBooking } from './create';
export { reopenBooking, settleBooking } from './settle';
export { updateBooking } from './update';
