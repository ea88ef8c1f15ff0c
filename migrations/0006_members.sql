-- What its members call a shelf's owner. Empty until the owner says.
ALTER TABLE shelves ADD COLUMN owner_name TEXT NOT NULL DEFAULT '';
CREATE INDEX shelves_by_owner ON shelves (owner);

-- A row outlives a removal, because it is what stops a former member from revising their own scenarios there.
CREATE TABLE members (
    id TEXT NOT NULL UNIQUE,
    shelf TEXT NOT NULL REFERENCES shelves,
    owner INTEGER NOT NULL REFERENCES owners,
    name TEXT NOT NULL,
    joined_at TEXT NOT NULL,
    is_removed INTEGER NOT NULL,
    UNIQUE (owner, shelf)
) STRICT;

CREATE INDEX members_by_shelf ON members (shelf);

CREATE TABLE invitations (
    token_hash BLOB NOT NULL UNIQUE,
    shelf TEXT NOT NULL REFERENCES shelves,
    -- In seconds since 1970.
    expires_at INTEGER NOT NULL,
    -- It is kept once it is used, so that the same guest can send it again after a lost answer.
    used_by INTEGER REFERENCES owners
) STRICT;

CREATE INDEX invitations_by_shelf ON invitations (shelf);
