import { builder } from '../../../graphql/builder';
import { defineMutation } from '../../../graphql/mutations';
import { write } from '../../../platform/write';
import { PersonPayload } from '../../people/graphql';
import { setBookingMail } from '../mail/preference';

builder.prismaObjectField('Person', 'receivesBookingMail', (t) =>
  t.boolean({
    nullable: true,
    description: 'Whether they get mail about their bookings. Only they see it.',
    resolve: (person, _, { actor }) => (person.id === actor.personId ? person.bookingMail : null),
  }),
);

defineMutation('bookingMailUpdate', {
  description: 'Turns the viewer’s own booking notices and reminders on or off.',
  access: 'member',
  input: builder.inputType('BookingMailUpdateInput', {
    description: 'The viewer’s choice.',
    fields: (t) => ({ enabled: t.boolean({ required: true, description: 'False opts out.' }) }),
  }),
  payload: PersonPayload,
  resolve: ({ enabled }, context) => write(context, async (w) => ({ person: await setBookingMail(w, enabled) })),
});
