// Finds the people and aircraft that a file names.
import type { Aircraft, Person } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import type { Write } from '../../platform/write';
import { foldForSearch } from '../../shared/search';
import { fold } from './columns';
import { messages } from './messages';
import { Presence } from './presence';

/** "Lee, Sam" as "Sam Lee". */
export const inSpokenOrder = (name: string): string => name.replace(/^([^,]+),([^,]+)$/, '$2 $1').trim();

export class Directory {
  readonly people: ReadonlyMap<string, Person>;
  readonly aircraft: ReadonlyMap<string, Aircraft>;
  private readonly byName = new Map<string, Person[]>();
  private readonly byTailNumber: ReadonlyMap<string, Aircraft>;

  private constructor(
    people: Person[],
    fleet: Aircraft[],
    private readonly known: Presence,
  ) {
    this.people = new Map(people.map((person) => [person.id, person]));
    this.aircraft = new Map(fleet.map((aircraft) => [aircraft.id, aircraft]));
    this.byTailNumber = new Map(fleet.map((aircraft) => [fold(aircraft.tailNumber), aircraft]));
    for (const person of people) {
      for (const name of new Set([person.name, person.otherName, person.email].map((each) => foldForSearch(each)))) {
        if (name) this.byName.set(name, [...(this.byName.get(name) ?? []), person]);
      }
    }
  }

  static async of(w: Write): Promise<Directory> {
    const where = { schoolId: w.actor.schoolId };
    const people = await w.tx.person.findMany({ where });
    return new Directory(people, await w.tx.aircraft.findMany({ where }), await Presence.of(w, 'Person', people));
  }

  hasName(name: string): boolean {
    return this.byName.has(foldForSearch(inSpokenOrder(name)));
  }

  /** `reference` is an email address or an exported id, and settles a name that several people have. */
  person(field: string, name: string | undefined, reference?: string): Person | undefined {
    const referred =
      reference &&
      (this.people.get(this.known.withSourceId(reference) ?? '') ?? this.byName.get(foldForSearch(reference))?.[0]);
    if (referred) return referred;
    const value = name ?? reference;
    if (value === undefined) return undefined;
    const [person, namesake] = this.byName.get(foldForSearch(inSpokenOrder(value))) ?? [];
    if (!person) refuse('NOT_FOUND', field, messages.unknownPerson, { value });
    if (namesake) refuse('INVALID', field, messages.severalPeople, { value });
    return person;
  }

  /** Also finds "N12345 Cessna 172", as vendors' reports print it. */
  findAircraft(value: string): Aircraft | undefined {
    return [value, ...value.split(/[\s()]+/)].map((word) => this.byTailNumber.get(fold(word))).find(Boolean);
  }

  requireAircraft(value: string | undefined): Aircraft | undefined {
    if (value === undefined) return undefined;
    return this.findAircraft(value) ?? refuse('NOT_FOUND', 'aircraft', messages.unknownAircraft, { value });
  }
}
