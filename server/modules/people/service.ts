export { createPerson } from './create';
export { correctCitizen, saveExpirations, updateExpirations, updatePerson, updateRates } from './update';
