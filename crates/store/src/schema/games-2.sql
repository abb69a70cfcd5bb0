-- Games played in the app, version 2.

-- How long the side to move had thought when the game was resigned or drawn by agreement.
ALTER TABLE games ADD COLUMN last_turn_ms INTEGER NOT NULL DEFAULT 0;
