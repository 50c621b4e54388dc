-- When the server is to act at a table if nobody does, or NULL for never. The default is long past, so a row
-- from a program that does not know this column is swept once, and given its true deadline.
ALTER TABLE tables ADD COLUMN due_at BIGINT DEFAULT 0;

-- These have been dealt, and so have none. It spares the first sweep from loading every unfinished game.
UPDATE tables SET due_at = NULL WHERE status = 'playing' AND seq > 5;

CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL AND status IN ('waiting', 'playing');
