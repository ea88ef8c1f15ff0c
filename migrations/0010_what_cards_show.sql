-- The name of the picture on the card. If it is empty, that is the first one of the text; '-' is for none.
ALTER TABLE cards ADD COLUMN cover TEXT NOT NULL DEFAULT '';

-- Whether the scenario's pages offer its paths and its map to those who do not write it.
ALTER TABLE cards ADD COLUMN shows_solutions INTEGER NOT NULL DEFAULT FALSE;

-- Whether the common shelf links to this one.
ALTER TABLE shelves ADD COLUMN is_listed INTEGER NOT NULL DEFAULT FALSE;
