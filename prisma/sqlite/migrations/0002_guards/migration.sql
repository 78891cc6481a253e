-- Backstops for two rules that the services already keep.
-- A migration that rebuilds one of these tables drops its triggers, and must create them again.

CREATE TRIGGER "Hold_no_overlap" BEFORE INSERT ON "Hold"
WHEN EXISTS (
  SELECT 1 FROM "Hold"
  WHERE "resourceId" = NEW."resourceId" AND "endsAt" > NEW."startsAt" AND "startsAt" < NEW."endsAt"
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
