-- Who made a revision, and why. One that has no row here is older than members, so its document's owner made it.
CREATE TABLE signatures (
    document INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    owner INTEGER NOT NULL REFERENCES owners,
    -- Their display name on that day, which may be empty.
    name TEXT NOT NULL,
    note TEXT NOT NULL,
    -- The revision that this one brought back, if any.
    restored_from INTEGER,
    PRIMARY KEY (document, revision),
    FOREIGN KEY (document, revision) REFERENCES revisions ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
