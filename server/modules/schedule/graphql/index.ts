import './mail';
import './mutations';
import './preview';
import './queries';
import './subscription';

export { bookingById, BookingRef } from './booking';
