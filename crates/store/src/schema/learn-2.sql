-- The user's own sets of problems, and when each problem is to be tried again.

CREATE TABLE sets (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    key  TEXT NOT NULL UNIQUE, -- the same for one set in any store
    name TEXT NOT NULL,
    kind TEXT NOT NULL         -- "problems", "repertoire", "mistakes" or "singles"
) STRICT;

-- A set's problems are in the order of their ids.
CREATE TABLE problems (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    key    TEXT NOT NULL, -- the same for one problem in any set
    title  TEXT NOT NULL,
    UNIQUE (set_id, key)
) STRICT;

CREATE INDEX problems_by_key ON problems (key);

-- Apart from the problems, so that their rows stay short.
CREATE TABLE solutions (
    problem INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    pgn     TEXT NOT NULL
) STRICT;

-- A row for each problem that has been tried. Times are in seconds since 1970.
CREATE TABLE cards (
    key        TEXT PRIMARY KEY, -- as in problems
    solved     INTEGER NOT NULL,
    tried_at   INTEGER NOT NULL,
    due_at     INTEGER,          -- null if it is not to come back
    -- What the scheduler knows of it.
    phase      INTEGER NOT NULL,
    stability  REAL NOT NULL,
    difficulty REAL NOT NULL
) STRICT, WITHOUT ROWID;
