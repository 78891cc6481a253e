import './list';
import './mutations';

export { people, PersonPayload, PersonRef } from './person';
