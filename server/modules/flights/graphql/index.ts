import './links';
import './mutations';
import './queries';

export { FlightRef, flights } from './flight';
export { PriceLineRef } from './price';
