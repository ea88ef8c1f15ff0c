-- Where a scenario was before it was renamed or moved. That address goes on answering, so it stays taken.
CREATE TABLE former_names (
    shelf TEXT NOT NULL,
    name TEXT NOT NULL,
    document INTEGER NOT NULL REFERENCES documents,
    PRIMARY KEY (shelf, name)
) STRICT;

CREATE INDEX former_names_by_document ON former_names (document);
