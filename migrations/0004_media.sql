-- The bytes of a picture or a sound, once however many scenarios hold them. An id is never given twice.
CREATE TABLE contents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash BLOB NOT NULL UNIQUE
) STRICT;

-- Every chunk but the last has 65,536 bytes, so that a range is read without what comes before it.
CREATE TABLE chunks (
    content INTEGER NOT NULL REFERENCES contents ON DELETE CASCADE,
    number INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (content, number)
) STRICT;

-- One scenario's address for one content. A row outlives its content, so that the address answers 410.
CREATE TABLE media (
    token TEXT PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents,
    extension TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    -- NULL once the scenario is deleted.
    content INTEGER REFERENCES contents
) STRICT;

CREATE UNIQUE INDEX media_by_document ON media (document, content);
CREATE INDEX media_by_content ON media (content);

-- What a revision calls each of its media.
CREATE TABLE media_names (
    document INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    token TEXT NOT NULL REFERENCES media,
    PRIMARY KEY (document, revision, name),
    FOREIGN KEY (document, revision) REFERENCES revisions ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
