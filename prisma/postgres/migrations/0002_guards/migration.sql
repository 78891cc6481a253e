-- Backstops for two rules that the services already keep.

CREATE EXTENSION IF NOT EXISTS btree_gist;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_no_overlap"
  EXCLUDE USING gist ("resourceId" WITH =, tsrange("startsAt", "endsAt") WITH &&);

CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The ledger is append-only';
END $$;

CREATE TRIGGER "LedgerEntry_append_only" BEFORE UPDATE OR DELETE ON "LedgerEntry"
  FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();
