-- Games played in the app, version 1.

CREATE TABLE games (
    id           TEXT PRIMARY KEY,
    -- Grows with every change. A writer names the revision that it read, so two servers on one
    -- folder cannot overwrite each other.
    revision     INTEGER NOT NULL,
    created_at   INTEGER NOT NULL, -- seconds since 1970
    updated_at   INTEGER NOT NULL,
    variant      TEXT NOT NULL,
    rules        TEXT NOT NULL,    -- switches that differ from the default: name=value,...
    start_fen    TEXT NOT NULL,
    arranging    TEXT,             -- JSON: the side that has yet to choose its set-up in janggi
    red          TEXT NOT NULL,    -- JSON: {"kind": "human" | "friend" | "computer", "level": n}
    black        TEXT NOT NULL,
    time_control TEXT,             -- JSON: {"main", "increment", "byoyomi", "periods"}, in seconds
    -- The secrets in the guests' links.
    red_key      TEXT NOT NULL,
    black_key    TEXT NOT NULL,
    watch_key    TEXT NOT NULL,
    plies        INTEGER NOT NULL,
    fen          TEXT NOT NULL,    -- the position now
    result       TEXT,             -- 1-0, 0-1 or 1/2-1/2; null while the game goes on
    reason       TEXT,
    rematch      TEXT REFERENCES games ON DELETE SET NULL
) STRICT;

CREATE INDEX unfinished_games ON games (updated_at) WHERE result IS NULL;
CREATE INDEX rematches ON games (rematch) WHERE rematch IS NOT NULL;

CREATE TABLE moves (
    game    TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    ply     INTEGER NOT NULL, -- from 0
    move    TEXT NOT NULL,    -- h2e2, B@e5
    -- The mover's clock after the move; null in an untimed game.
    main_ms INTEGER,
    periods INTEGER,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
