export default {
  src: './web',
  schema: './schema.graphql',
  language: 'typescript',
  eagerEsModules: true,
  useImportTypeSyntax: true,
  noFutureProofEnums: true,
  customScalarTypes: {
    Date: 'string',
    DateTime: 'string',
    Hours: 'string',
    LocalTime: 'string',
    Money: 'string',
    YearMonth: 'string',
    JSON: 'unknown',
  },
};
