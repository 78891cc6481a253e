-- Backstops for two rules that the services already keep.
-- A migration that rebuilds one of these tables drops its triggers, and must create them again.

-- A resource's holds are disjoint, so only the next one to end can overlap. Reading all would make importing history quadratic.
CREATE TRIGGER "Hold_no_overlap" BEFORE INSERT ON "Hold"
WHEN NEW."endsAt" > (
  SELECT "startsAt" FROM "Hold"
  WHERE "resourceId" = NEW."resourceId" AND "endsAt" > NEW."startsAt"
  ORDER BY "endsAt" LIMIT 1
)
BEGIN
  SELECT RAISE(ABORT, 'Two holds overlap');
END;

CREATE TRIGGER "LedgerEntry_no_update" BEFORE UPDATE ON "LedgerEntry"
BEGIN
  SELECT RAISE(ABORT, 'The ledger is append-only');
END;

CREATE TRIGGER "LedgerEntry_no_delete" BEFORE DELETE ON "LedgerEntry"
BEGIN
  SELECT RAISE(ABORT, 'The ledger is append-only');
END;
