//! No list that a definition grows or walks makes a script take for ever.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use support::transcript;

/// `count` copies of `item`, with a number of its own in place of each `%`.
fn list(item: &str, count: usize) -> String {
    (0..count).map(|number| item.replace('%', &number.to_string())).collect::<Vec<_>>().join(", ")
}

/// Runs the statement with 1, 2, 3 and so on for `%`, then prints the number at which it stopped.
fn without_end(statement: &str) -> String {
    let statement = statement.replace('\'', "''");
    format!(
        "CREATE TABLE #turns (n int); INSERT #turns VALUES (0);
        DECLARE @n int = 0, @sql varchar(200);
        WHILE 1 = 1 BEGIN
            SET @n += 1; UPDATE #turns SET n = @n;
            SET @sql = REPLACE('{statement}', '%', @n); EXEC (@sql);
        END;\nGO\nDECLARE @n int = (SELECT n FROM #turns); PRINT CONCAT('stopped at ', @n);"
    )
}

#[track_caller]
fn assert_prints(script: &str, parts: &[&str]) {
    let printed = transcript(script);
    assert!(parts.iter().all(|part| printed.contains(part)), "{parts:?} are not all in {printed}");
}

#[test]
fn loops_stop_at_a_limit() {
    let key = "CREATE MASTER KEY ENCRYPTION BY PASSWORD = 'first';\nGO\n";
    for (set_up, statement, refusal, stop) in [
        // A database starts with four schemas.
        ("", "CREATE SCHEMA s%", "2,000 schemas", 1997),
        ("", "CREATE TYPE t% FROM int", "2,000 schemas", 1997),
        ("", "EXEC sp_addextendedproperty 'p%', 1", "2,000 extended properties", 2001),
        ("", "EXEC sp_set_session_context 'k%', 1", "2,000 keys", 2001),
        (key, "ALTER MASTER KEY ADD ENCRYPTION BY PASSWORD = 'p%'", "100 passwords", 100),
    ] {
        assert_prints(
            &(set_up.to_owned() + &without_end(statement)),
            &[refusal, &format!("stopped at {stop}\n")],
        );
    }
}

#[test]
fn long_lists_are_refused() {
    for (script, refusal) in [
        (format!("CREATE DATABASE d ON {}", list("(NAME = f%, FILENAME = 'f%')", 256)), "256 files"),
        (
            format!("ALTER DATABASE CURRENT ADD FILE {}", list("(NAME = f%, FILENAME = 'f%')", 255)),
            "256 files",
        ),
        (format!("BACKUP DATABASE Playground TO {}", list("DISK = 'f%'", 65)), "64 files"),
        (format!("CREATE TABLE t (a int, {})", list("CHECK (a > %)", 2001)), "2,000 constraints"),
        (format!("GRANT {} TO {}", list("SELECT", 40), list("public", 40)), "1,000 pairs"),
    ] {
        assert_prints(&script, &[refusal]);
    }
}

#[test]
fn removing_a_prepared_document_makes_room_for_another() {
    let script = "DECLARE @handle int, @n int = 0, @xml xml = CONCAT('<a>', REPLICATE(CAST('x' AS varchar(max)), 10000000), '</a>');
        WHILE @n < 20 BEGIN SET @n += 1; EXEC sp_xml_preparedocument @handle OUTPUT, @xml; EXEC sp_xml_removedocument @handle; END;
        PRINT 'all removed';
        WHILE 1 = 1 EXEC sp_xml_preparedocument @handle OUTPUT, @xml;";
    assert_prints(script, &["all removed", "128 MB of prepared XML"]);
}

#[test]
fn a_repeated_option_counts_once() {
    let script = format!(
        "ALTER DATABASE CURRENT SET {}; PRINT CAST(DATABASEPROPERTYEX('Playground', 'IsAutoClose') AS int);",
        list("AUTO_CLOSE ON", 50_000)
    );
    assert_eq!(transcript(&script), "1\n");
}

#[test]
fn a_repeated_name_raises_one_event() {
    let script = format!(
        "CREATE TABLE t (a int); CREATE INDEX i ON t (a);\nGO
        CREATE TRIGGER Watch ON DATABASE FOR DROP_TABLE, DROP_INDEX AS PRINT 'dropped';\nGO
        DROP INDEX IF EXISTS i ON t, I ON dbo.T; DROP TABLE IF EXISTS {};",
        list("t, dbo.T", 5000)
    );
    assert_eq!(transcript(&script), "dropped\ndropped\n");
}

#[test]
fn every_object_is_found_by_its_id_and_by_its_name() {
    let script = "CREATE TABLE t (a int PRIMARY KEY CHECK (a > 0), b int DEFAULT 1 UNIQUE REFERENCES t);
        DECLARE @n int = 0, @sql varchar(99);
        WHILE @n < 100 BEGIN SELECT @n += 1, @sql = CONCAT('CREATE QUEUE q', @n); EXEC (@sql); END;
        IF NOT EXISTS (
            SELECT object_id, name FROM sys.all_objects
            EXCEPT SELECT OBJECT_ID(OBJECT_SCHEMA_NAME(object_id) + '.' + name, type), OBJECT_NAME(object_id) FROM sys.all_objects
        ) PRINT 'all found';";
    assert_eq!(transcript(script), "all found\n");
}

#[test]
fn a_long_chain_of_roles_is_followed_once() {
    let roles: String =
        (1..600).map(|n| format!("CREATE ROLE r{n}; ALTER ROLE r{n} ADD MEMBER r{};\n", n - 1)).collect();
    let script = format!(
        "CREATE USER u WITHOUT LOGIN; CREATE ROLE r0; ALTER ROLE r0 ADD MEMBER u; {roles}
        EXECUTE AS USER = 'u'; PRINT CONCAT('member: ', IS_MEMBER('r599'));"
    );
    assert_prints(&script, &["member: 1"]);
}
