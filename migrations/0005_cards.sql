-- What a shelf shows of a scenario. One that was stored before this table gets its row when a server starts.
CREATE TABLE cards (
    document INTEGER PRIMARY KEY REFERENCES documents,
    -- The owner writes these two.
    summary TEXT NOT NULL DEFAULT '',
    author TEXT NOT NULL DEFAULT '',
    -- Both in lower case and without accents, for the search.
    owner_words TEXT NOT NULL DEFAULT '',
    -- The rest is worked out from the latest revision, and NULL until it has been.
    rooms INTEGER,
    endings INTEGER,
    has_errors INTEGER,
    picture TEXT REFERENCES media,
    title_words TEXT
) STRICT;

CREATE INDEX scenarios_by_sequence ON documents (shelf, sequence) WHERE kind = 'scenario';
