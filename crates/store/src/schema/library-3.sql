-- The library, version 3.

-- The opening's code, from A00 = 0 to E99 = 499, as the moves name it.
ALTER TABLE games ADD COLUMN ecco INTEGER;
-- For a game from one of the usual starts under the usual rules: the number of that start in one
-- byte, then the first plies as little-endian 16-bit numbers.
ALTER TABLE games ADD COLUMN outset BLOB;
-- A digest of the start and the main line, whoever is said to have played it.
ALTER TABLE games ADD COLUMN line INTEGER;

DROP INDEX games_by_day;
-- A search reads all of one of these. Most need only the first, which is a fraction of the size.
CREATE INDEX games_by_day ON games (variant, day, id, result, ecco, played, red_key, black_key);
CREATE INDEX games_with_texts ON games (
    variant, day, id, result, ecco, played, red_key, black_key, event_key, source
);

CREATE TABLE folders (
    id   INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE -- parted by /, and empty for files that came without a folder
) STRICT;

-- Each file in which an import has met a game.
CREATE TABLE filings (
    folder INTEGER NOT NULL REFERENCES folders,
    file   TEXT NOT NULL,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key    TEXT NOT NULL, -- the file's name as it is searched
    UNIQUE (folder, file, game)
) STRICT;

CREATE INDEX filings_by_folder ON filings (folder, game);
CREATE INDEX filings_by_game ON filings (game);

-- Games whose records have yet to be read again, to fill in all that is noted about them. That
-- takes long, so it is done afterwards, a few games at a time.
CREATE TABLE backlog (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;

INSERT INTO backlog SELECT id FROM games;
