import './list';
import './mutations';
import './setup';
import './standing';

export { personOn, preloadPeople } from './names';
export { people, PersonPayload, PersonRef } from './person';
