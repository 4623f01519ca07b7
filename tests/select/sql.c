// Runs SQL that reaches much of SQLite, and prints the rows.
#include <stdio.h>
#include "sqlite3.h"

static const char *const statements[] = {
    "create table t(id integer primary key, name text, weight real, code blob, kind int)",
    "with recursive n(i) as (select 1 union all select i + 1 from n where i < 3000)"
    " insert into t select i, printf('%c%x', char(97 + i % 26), i * 2654435761 % 1000003),"
    " (i - 1500) / 7.0, zeroblob(i % 90), i * i % 17 - 8 from n",
    "create index by_name on t(name collate nocase, kind desc)",
    "select count(*), sum(id), avg(weight), total(length(code)), min(name), max(name) from t",
    "select kind, count(*), round(sum(weight), 3) from t group by kind having count(*) > 9 order by 3",
    "select a.id, b.name from t a join t b on b.id = a.id * 7 where a.name like 'q%3' order by 2 limit 9",
    "select id, rank() over w, sum(weight) over w from t where id % 401 = 0 window w as (order by kind)",
    "begin; update t set weight = -weight * 1e10, name = upper(name) where kind < 0; rollback",
    "delete from t where id % 3 = 0 or name glob '[a-f]*1'",
    "create trigger log after update on t begin insert into t(name) values (old.name || '!'); end",
    "update t set kind = kind << 3 | 1 where id between 100 and 110 returning id, kind",
    "select 9223372036854775807 + 1, -9223372036854775807 - 1, -7 / 2, -7 % 3, 1 << 62, ~5, 1 / 0",
    "select cast(1e300 as int), cast('12.5e3x' as real), 0.1 + 0.2, 1e-320, abs(-2.5), 1.0 / 3",
    "select printf('%08.3f %e %g %lld %,d %-5s|', 3.14159, 1e100, 1e-5, -1 << 40, 1234567, 'ab')",
    "select date('2024-02-29', '+1 year'), julianday('1970-01-01 12:34:56.789'), unixepoch('2038-01-20')",
    "select json_extract('{\"a\":[1,2.5,{\"b\":null}]}', '$.a[1]'), json_group_array(kind) from t where id < 9",
    "select hex(cast('grüße' as blob)), substr('日本語です', 2, 2), unicode('€'), quote(x'00ff'), instr('abc', 'c')",
    "vacuum; analyze; pragma integrity_check",
    "select count(distinct name), sum(kind) from t where name > 'm'",
    "select missing from t",
};

static int print_row(void *unused, int count, char **values, char **names) {
    for (int column = 0; column < count; column++)
        printf("%s%c", values[column] ? values[column] : "NULL", column + 1 < count ? '|' : '\n');
    return 0;
}

int main(void) {
    sqlite3 *database;
    if (sqlite3_open(":memory:", &database) != SQLITE_OK) return 1;
    for (unsigned index = 0; index < sizeof statements / sizeof *statements; index++)
        if (sqlite3_exec(database, statements[index], print_row, NULL, NULL) != SQLITE_OK)
            printf("error: %s\n", sqlite3_errmsg(database));
    return sqlite3_close(database);
}
