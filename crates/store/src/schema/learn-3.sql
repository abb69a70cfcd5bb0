-- How each learner's first try at a built-in puzzle went, from which ratings are worked out.

CREATE TABLE first_tries (
    learner  TEXT NOT NULL,    -- as in solved
    puzzle   TEXT NOT NULL,
    is_clean INTEGER NOT NULL, -- solved with no wrong move and no hint
    tried_at REAL NOT NULL,    -- seconds since 1970
    PRIMARY KEY (learner, puzzle)
) STRICT, WITHOUT ROWID;
