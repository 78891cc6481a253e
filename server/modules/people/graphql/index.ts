import './list';
import './mutations';
import './setup';
import './standing';

export { people, PersonPayload, PersonRef } from './person';
