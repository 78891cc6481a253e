// A Pothos plugin that drops the resolver of a field which only returns the property of its own name.
// graphql-jit reads such a field in line, where a resolver costs a call and an `info` object for every row.
import SchemaBuilder, { BasePlugin, type PothosOutputFieldConfig, type SchemaTypes } from '@pothos/core';

/* eslint-disable @typescript-eslint/no-namespace -- Pothos is extended by merging declarations. */
declare global {
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      plainFields: PlainFieldsPlugin<Types>;
    }
  }
}
/* eslint-enable */

class PlainFieldsPlugin<Types extends SchemaTypes> extends BasePlugin<Types> {
  override onOutputFieldConfig(field: PothosOutputFieldConfig<Types>): PothosOutputFieldConfig<Types> {
    return field.extensions?.pothosExposedField === field.name ? { ...field, resolve: undefined } : field;
  }
}

SchemaBuilder.allowPluginReRegistration = true;
SchemaBuilder.registerPlugin('plainFields', PlainFieldsPlugin);

export const plainFieldsPlugin = 'plainFields' as const;
