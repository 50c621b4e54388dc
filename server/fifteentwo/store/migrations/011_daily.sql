-- A day is written as 2026-12-31, and cards as "5H 5S".

-- A day's five positions with their answers, as JSON. They are never changed, even if the coach improves.
CREATE TABLE daily_puzzles (day TEXT PRIMARY KEY, puzzles TEXT NOT NULL);

CREATE TABLE daily_attempts (
    player_hash TEXT NOT NULL,
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    cards TEXT NOT NULL,
    is_best BOOLEAN NOT NULL,
    -- Whether that day was the player's today.
    is_on_the_day BOOLEAN NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (player_hash, day, number)
);

CREATE INDEX daily_attempts_by_move ON daily_attempts (day, number, cards);
