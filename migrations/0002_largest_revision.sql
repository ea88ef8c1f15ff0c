-- The room that is kept free for deletions depends on the largest revision ever stored.
ALTER TABLE totals ADD COLUMN largest_revision INTEGER NOT NULL DEFAULT 0;

UPDATE totals SET largest_revision = (
    SELECT coalesce(max(length(original) + coalesce(length(served), 0) + length(diagnostics) + length(analysis)), 0)
    FROM revisions
);

-- An index ends in the row's serial, so this one walks an owner's documents oldest first.
CREATE INDEX documents_by_owner_and_serial ON documents (owner);
