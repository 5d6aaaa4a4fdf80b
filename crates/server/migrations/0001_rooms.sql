CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
