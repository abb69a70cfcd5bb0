-- Games played in the app, version 3.

-- The games from files that the lobby offers. Nothing refers to a row: games.variant has the same
-- form as this id, which carries the file.
CREATE TABLE own_games (
    id    TEXT NOT NULL,
    name  TEXT NOT NULL,
    title TEXT NOT NULL,
    text  TEXT NOT NULL UNIQUE
) STRICT;
