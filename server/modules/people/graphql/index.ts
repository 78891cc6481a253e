import './list';
import './mutations';
import './setup';

export { people, PersonPayload, PersonRef } from './person';
