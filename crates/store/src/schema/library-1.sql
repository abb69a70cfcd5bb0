-- The library, version 1.

CREATE TABLE games (
    -- Never used twice, so a link cannot come to mean another game.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint BLOB NOT NULL,    -- the same for two records of one game
    variant     TEXT NOT NULL,
    red         TEXT NOT NULL,
    black       TEXT NOT NULL,
    event       TEXT NOT NULL,
    title       TEXT NOT NULL,
    day         INTEGER NOT NULL, -- yyyymmdd, with zeros for what is unknown
    result      INTEGER NOT NULL, -- 0 unknown, 1 Red won, 2 drawn, 3 Black won
    plies       INTEGER NOT NULL,
    source      TEXT NOT NULL,    -- the name of the file that it came from
    -- Names as they are searched: lower case, without accents or spaces.
    red_key     TEXT NOT NULL,
    black_key   TEXT NOT NULL,
    event_key   TEXT NOT NULL,
    -- For the copy of a game played in the app: its id, revision and players in games.sqlite.
    played      TEXT,
    revision    INTEGER,
    players     TEXT
) STRICT;

CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE UNIQUE INDEX played_games ON games (played, revision) WHERE played IS NOT NULL;
-- Holds all that a search tests, in the order of its results.
CREATE INDEX games_by_day ON games (
    variant, day, id, result, played, red_key, black_key, event_key, source
);

-- Apart from the games, so that their rows stay short.
CREATE TABLE records (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    pgn  TEXT NOT NULL -- all of it: tags, variations and comments
) STRICT;

-- The first time that each position arose in each main line.
--
-- Hashes are random, so in a table ordered by hash alone every import would rewrite every page.
-- Games are therefore shelved by id. An import writes only to the last shelf, however large the
-- library is, and a query looks once into each shelf.
CREATE TABLE positions (
    shelf  INTEGER NOT NULL, -- the games' id / 4096
    hash   INTEGER NOT NULL, -- of the position and its rules
    -- Three little-endian 16-bit numbers for each game: id % 4096 + 4096 * result, the next move
    -- (0 at the end of the game), and the ply. A row for each game would make the starting
    -- position, which they all reach, slow to look up.
    visits BLOB NOT NULL,
    PRIMARY KEY (shelf, hash)
) STRICT, WITHOUT ROWID;
