export { attachFlightFiles } from './attach';
export { createFlight } from './create';
export { deleteFlight, voidFlight } from './remove';
export { updateFlight } from './update';
