-- The library, version 2.

-- The files that games were imported from.
CREATE TABLE sources (
    label    TEXT PRIMARY KEY, -- as in games.source: the name, numbered if another file has it
    name     TEXT NOT NULL,
    identity BLOB NOT NULL,    -- the SHA-1 of the contents; empty if only the name is known
    UNIQUE (name, identity)
) STRICT, WITHOUT ROWID;

INSERT INTO sources SELECT DISTINCT source, source, x'' FROM games WHERE source != '';

-- What the user has saved of a played game. Its copy is made from this and the moves played.
CREATE TABLE played_notes (
    played TEXT PRIMARY KEY, -- the id in games.sqlite
    pgn    TEXT NOT NULL
) STRICT;
