#include "input.h"
#include <sqlite3.h>

// The C library refers to its standard streams, which would be imports. Nothing is ever written to them.
int __imported_wasi_snapshot_preview1_fd_close(int file) { __builtin_trap(); }
int __imported_wasi_snapshot_preview1_fd_seek(int file, int64_t offset, int whence, int result) { __builtin_trap(); }
int __imported_wasi_snapshot_preview1_fd_write(int file, int parts, int count, int result) { __builtin_trap(); }

static int no_randomness(sqlite3_vfs *system, int size, char *bytes) { return size; }

// A database in memory opens no file.
int sqlite3_os_init(void) {
  static sqlite3_vfs system = {.iVersion = 1, .mxPathname = 64, .zName = "none", .xRandomness = no_randomness};
  return sqlite3_vfs_register(&system, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }

static int add_row(void *sum, int count, char **values, char **names) {
  for (int at = 0; at < count; at++) *(uint64_t *)sum = checksum(*(uint64_t *)sum, values[at], strlen(values[at]));
  return 0;
}

uint64_t run(int size) {
  sqlite3 *database;
  uint64_t sum = 0;
  char *script = sqlite3_mprintf(
      "CREATE TABLE t(id INTEGER PRIMARY KEY, kind, name, weight); CREATE INDEX by_name ON t(name);"
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
      "INSERT INTO t SELECT i, i * 7919 %% 101, hex(i * 104729 %% 65521), i / 7.0 FROM n;"
      "UPDATE t SET weight = -weight WHERE name LIKE '%%37%%'; DELETE FROM t WHERE id %% 11 = 0;"
      "SELECT a.kind, count(*), avg(b.weight), json_array(min(b.name), max(b.id)) FROM t a JOIN t b USING (name) GROUP BY 1 ORDER BY 3;",
      size / 32);
  CHECK(sqlite3_open(":memory:", &database) == SQLITE_OK && sqlite3_exec(database, script, add_row, &sum, 0) == SQLITE_OK && sum);
  return sum;
}
