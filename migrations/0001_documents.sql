CREATE TABLE owners (
    id INTEGER PRIMARY KEY,
    key_hash BLOB NOT NULL UNIQUE
) STRICT;

CREATE TABLE shelves (
    name TEXT PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES owners
) STRICT;

-- A row outlives its revisions, so that a deleted address answers 410 and keeps its owner.
CREATE TABLE documents (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    owner INTEGER NOT NULL REFERENCES owners,
    kind TEXT NOT NULL,
    -- Empty for the common shelf and for a sudoku log.
    shelf TEXT NOT NULL,
    name TEXT NOT NULL,
    -- 'live', 'deleted' by its owner, or 'removed' by the operator.
    status TEXT NOT NULL,
    -- The highest revision number ever given.
    latest INTEGER NOT NULL,
    -- What its revisions count for in the quotas.
    bytes INTEGER NOT NULL,
    -- The value of totals.writes at its last upload, which orders the lists.
    sequence INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX scenarios_by_name ON documents (shelf, name) WHERE kind = 'scenario';
CREATE INDEX documents_by_owner ON documents (owner, sequence);
CREATE INDEX documents_by_sequence ON documents (sequence);

CREATE TABLE revisions (
    document INTEGER NOT NULL REFERENCES documents,
    number INTEGER NOT NULL,
    format TEXT NOT NULL,
    title TEXT NOT NULL,
    steps INTEGER,
    created_at TEXT NOT NULL,
    diagnostics TEXT NOT NULL,
    analysis TEXT NOT NULL,
    -- The large columns come last, so that reading the others never walks through them.
    -- NULL when the served text is the original.
    served BLOB,
    original BLOB NOT NULL,
    PRIMARY KEY (document, number)
) STRICT;

-- One row. A server watches the two counters to know when its caches are out of date.
CREATE TABLE totals (
    writes INTEGER NOT NULL,
    deletions INTEGER NOT NULL,
    bytes INTEGER NOT NULL
) STRICT;

INSERT INTO totals VALUES (0, 0, 0);
