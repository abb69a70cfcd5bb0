-- Progress in lessons and puzzles, version 1.

CREATE TABLE solved (
    learner   TEXT NOT NULL,    -- "owner", or the key in a guest's cookie
    exercise  TEXT NOT NULL,    -- the id of a lesson's step or of a puzzle
    solved_at INTEGER NOT NULL, -- seconds since 1970
    PRIMARY KEY (learner, exercise)
) STRICT, WITHOUT ROWID;
