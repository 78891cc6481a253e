/** A booking for the pure rules, at a school whose clock is UTC. */
export function slotAt(date, startTime, endTime, { type = 'TRAINING', endDate = date } = {}) {
  const [startsAt, endsAt] = [new Date(`${date}T${startTime}Z`), new Date(`${endDate}T${endTime}Z`)];
  return { id: `${date} ${startTime}`, type, date, startTime, endDate, endTime, startsAt, endsAt };
}
