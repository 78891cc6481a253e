import { builder } from '../../graphql/builder';
import { byId, defineLoader } from '../../graphql/loaders';
import { defineNode, NodeRef } from '../../graphql/nodes';

/** The school's aircraft by id. */
export const aircraftById = defineLoader(async ({ services, actor }, ids) =>
  byId(
    actor.approved ? await services.db.aircraft.findMany({ where: { schoolId: actor.schoolId, id: { in: ids } } }) : [],
  ),
);

export const AircraftRef = builder.prismaObject('Aircraft', {
  description: 'An aircraft in the school’s fleet.',
  interfaces: [NodeRef],
  fields: (t) => ({
    tailNumber: t.exposeString('tailNumber', { description: 'Its registration, such as N101.' }),
    model: t.exposeString('model', { nullable: true, description: 'Its make and model, such as C172.' }),
  }),
});

defineNode('Aircraft', (id, context) => aircraftById.get(context, id));
