-- Names and results are JSON, since TEXT refuses a NUL. `prune` deletes none of these rows.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    -- It rises with every change to the tournament, its entrants or its pairings, and so guards them all.
    version INTEGER NOT NULL,
    organiser_hash TEXT,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    rules TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    previous TEXT,
    entries INTEGER NOT NULL,
    started_at BIGINT,
    finished_at BIGINT,
    due_at BIGINT
);

CREATE INDEX tournaments_by_organiser ON tournaments (organiser_hash) WHERE organiser_hash IS NOT NULL;

CREATE UNIQUE INDEX tournaments_by_previous ON tournaments (previous) WHERE previous IS NOT NULL;

CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    tournament_id TEXT NOT NULL,
    entrant INTEGER NOT NULL,
    player_hash TEXT,
    name TEXT NOT NULL,
    -- Why they are out, or NULL if they are not.
    withdrawn TEXT,
    PRIMARY KEY (tournament_id, entrant)
);

CREATE INDEX entrants_by_player ON entrants (player_hash) WHERE player_hash IS NOT NULL;

CREATE TABLE pairings (
    tournament_id TEXT NOT NULL,
    round INTEGER NOT NULL,
    seat_0 INTEGER NOT NULL,
    -- NULL is the computer.
    seat_1 INTEGER,
    table_id TEXT,
    result TEXT,
    verdicts TEXT,
    PRIMARY KEY (tournament_id, round, seat_0)
);

CREATE UNIQUE INDEX pairings_by_table ON pairings (table_id) WHERE table_id IS NOT NULL;
