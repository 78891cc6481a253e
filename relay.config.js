// Named exports, because Relay's compiler and Babel plugin both `require` this file and read the result as it is.
export const src = './web';
export const schema = './schema.graphql';
export const language = 'typescript';
export const eagerEsModules = true;
export const useImportTypeSyntax = true;
export const noFutureProofEnums = true;
export const customScalarTypes = {
  Date: 'string',
  DateTime: 'string',
  Hours: 'string',
  LocalTime: 'string',
  Money: 'string',
  YearMonth: 'string',
  JSON: 'unknown',
};
