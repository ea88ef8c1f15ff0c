-- Owners that were made from one address share a quota. This stands for that address, which
-- cannot be worked out from it. NULL for an owner who shares with nobody.
ALTER TABLE owners ADD COLUMN origin INTEGER;
CREATE INDEX owners_by_origin ON owners (origin) WHERE origin IS NOT NULL;

-- A key that a browser was given, and whose owner has not yet said that they kept it.
-- The key is made from the browser's ticket and this salt, so neither is enough alone.
CREATE TABLE key_offers (
    owner INTEGER PRIMARY KEY REFERENCES owners,
    ticket_hash BLOB NOT NULL UNIQUE,
    salt TEXT NOT NULL,
    key_hash BLOB NOT NULL UNIQUE,
    -- In seconds since 1970.
    expires_at INTEGER NOT NULL
) STRICT;
