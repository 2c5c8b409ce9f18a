//! A short statement that asks for far too much is refused before it takes the memory or the time.

use brokerlab::explain::{Transcript, Words};
use brokerlab::sim::{MAIN, World};
use brokerlab::sql::script::Directive;

/// A megabyte of text, and a document that holds it beside 5,000 empty elements.
const LARGE: &str = "DECLARE @text varchar(max) = REPLICATE(CAST('a' AS varchar(max)), 1000000);
    DECLARE @x xml = '<t>' + @text + '</t>' + REPLICATE(CAST('<e/>' AS varchar(max)), 5000);";

#[track_caller]
fn assert_prints(script: &str, expected: &str) {
    let words = Words::english();
    let (transcript, mut world, mut printed) = (Transcript::new(&words, false), World::new(0), String::new());
    world.submit(MAIN, script);
    world.finish(|world, step| printed += &transcript.text(world, &step));
    assert!(printed.contains(expected), "no {expected:?} in {printed:.500}");
}

/// `item`, with its number in place of `#`, `count` times.
fn list(item: &str, count: usize) -> String {
    (0..count).map(|number| item.replace('#', &number.to_string())).collect::<Vec<_>>().join(", ")
}

#[test]
fn one_large_value_used_many_times() {
    for statement in [
        "SELECT @x.value('text {let $t := /t for $e in /e return $t}', 'int')".to_owned(),
        "SELECT @x.query('<a b=\"{let $t := /t for $e in /e return $t}\"/>')".to_owned(),
        "SET @x.modify('replace value of (/t/text())[1] with let $t := /t for $e in /e return $t')"
            .to_owned(),
        format!("SELECT {} FOR XML RAW", list("@text AS a#", 400)),
        format!(
            "DECLARE @b varbinary(max) = CAST(@text AS varbinary(max)); SELECT CONCAT({})",
            list("@b", 40)
        ),
    ] {
        assert_prints(&format!("{LARGE}{statement}"), "larger than 16 MB");
    }
    assert_prints(
        "DECLARE @x xml = '<t>a</t>' + REPLICATE(CAST('<e/>' AS varchar(max)), 5000);
        SET @x.modify('replace value of (/t/text())[1] with for $e in /e return (/)')",
        "more than 5 million steps",
    );
}

#[test]
fn a_long_namespace() {
    let script = |length: usize| {
        format!(
            r#"DECLARE @x xml = '<a xmlns:p="{}"><b>' + REPLICATE(CAST('<p:c/>' AS varchar(max)), 200000) + '</b></a>';
            SELECT @x.query('/a/b')"#,
            "u".repeat(length)
        )
    };
    assert_prints(&script(4000), "larger than 16 MB");
    assert_prints(&script(4001), "an XML namespace of more than 4,000 bytes");
}

#[test]
fn wide_rows() {
    assert_prints(&format!("SELECT a4095 + 1 FROM (SELECT {}) d", list("# AS a#", 4096)), "4096");
    assert_prints(&format!("SELECT {}", list("1", 4097)), "Msg 1056");
    assert_prints(&format!("SELECT {} FROM (SELECT {}) d", list("*", 4000), list("1 a#", 4000)), "Msg 1056");
    assert_prints(
        &format!("SELECT 1 FROM (VALUES ({})) d ({})", list("1", 5000), list("a#", 5000)),
        "Msg 1056",
    );
    for (item, grouping, refusal) in
        [("COUNT(*) OVER ()", "", "more work than"), ("COUNT(*)", "GROUP BY value", "10 million values")]
    {
        let script = format!("SELECT {} FROM GENERATE_SERIES(1, 100000) {grouping}", list(item, 4000));
        assert_prints(&script, refusal);
    }
}

#[test]
fn long_lists() {
    for statement in [
        format!("SELECT 1 FROM t GROUP BY {}", list("a", 100_000)),
        format!("SELECT 1 FROM t GROUP BY ROLLUP (({}))", list("a", 100_000)),
        format!(
            "SELECT * FROM t PIVOT (MAX(COALESCE({})) FOR b IN ({})) p",
            list("a", 200),
            list("v#", 4000)
        ),
        format!("CREATE EVENT NOTIFICATION n ON SERVER FOR {} TO SERVICE 's', 'b'", list("DROP_#", 100_000)),
    ] {
        assert_prints(&statement, "chains too many terms");
    }
    assert_prints(&format!("DECLARE @x xml; SELECT @x.query('{}')", list("1", 100_000)), "more than 256 KB");
}

#[test]
fn long_patterns_and_names() {
    let long = |character: char| format!("REPLICATE(CAST('{character}' AS varchar(max)), 16000000)");
    assert_prints(&format!("IF '' LIKE {} PRINT 1", long('%')), "together too long");
    assert_prints(&format!("PRINT ISNULL(PARSENAME({}, 1), 'none')", long('.')), "none");
    let name = "/* ".repeat(200_000) + "x";
    assert_eq!(Directive::parse(&format!(":MARK {name} -- a remark")), Ok(Directive::Mark(name)));
}
