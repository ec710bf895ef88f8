/** Each entry takes the database from its index to the next version. A released entry never changes. */
export const MIGRATIONS = [
  `
  CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL,
    hash TEXT NOT NULL,
    content TEXT NOT NULL,
    test_dataset INTEGER REFERENCES datasets ON DELETE SET NULL,
    owner TEXT -- set while its blocks are being written or erased
  ) STRICT;

  CREATE TABLE dataset_blocks (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    part INTEGER NOT NULL,
    labels TEXT,
    cells BLOB NOT NULL,
    PRIMARY KEY (dataset, position, part)
  ) STRICT;

  -- Lets an experiment find its test rows again when the same content is imported anew.
  CREATE TABLE deleted_datasets (id INTEGER PRIMARY KEY, hash TEXT NOT NULL) STRICT;

  CREATE TABLE experiments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    starred INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    app_version TEXT NOT NULL,
    dataset INTEGER REFERENCES datasets ON DELETE SET NULL,
    dataset_name TEXT NOT NULL,
    dataset_hash TEXT NOT NULL,
    test_hash TEXT,
    rerun_of INTEGER,
    target TEXT NOT NULL, -- these two are copied from the settings, for the history's lines
    featured_method TEXT NOT NULL,
    settings TEXT NOT NULL,
    notices TEXT NOT NULL
  ) STRICT;

  CREATE TABLE samples (
    experiment INTEGER PRIMARY KEY REFERENCES experiments ON DELETE CASCADE,
    targets TEXT NOT NULL,
    row_numbers BLOB NOT NULL,
    actual BLOB NOT NULL,
    time_kind TEXT, -- these three are set for a time series
    times BLOB,
    starts BLOB
  ) STRICT;

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    method TEXT NOT NULL,
    repeat INTEGER NOT NULL,
    fold INTEGER,
    seed INTEGER NOT NULL,
    final INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    starred INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL,
    owner TEXT, -- set while the run is queued or running
    deleted_at INTEGER, -- these two are set while a deletion can be undone
    deleted_by TEXT,
    train_rmse REAL, -- these four are copied from the outcome, to sort by
    test_rmse REAL,
    test_r2 REAL,
    seconds REAL,
    error TEXT,
    outcome TEXT
  ) STRICT;
  CREATE INDEX runs_by_experiment ON runs (experiment, deleted_at, final, status);
  CREATE INDEX runs_by_owner ON runs (owner) WHERE owner IS NOT NULL;
  CREATE INDEX runs_by_deletion ON runs (deleted_at) WHERE deleted_at IS NOT NULL;
  CREATE VIEW kept_runs AS SELECT * FROM runs WHERE deleted_at IS NULL;

  CREATE TABLE run_artifacts (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    curve BLOB NOT NULL,
    model TEXT NOT NULL,
    sides BLOB NOT NULL,
    predicted BLOB NOT NULL
  ) STRICT;

  CREATE TABLE final_models (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    metrics TEXT NOT NULL, -- these two come from the runs that held rows out
    residuals TEXT NOT NULL
  ) STRICT;

  CREATE TABLE imported_models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    summary TEXT NOT NULL,
    file TEXT NOT NULL
  ) STRICT;
  `,
]
