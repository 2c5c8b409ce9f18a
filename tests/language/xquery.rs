use brokerlab::value::SqlError;
use brokerlab::value::xml::{Method, Namespaces, XQuery};

use crate::support::{check_table, shown};

const ORDER: &str = r#"<order id="7"><line n="1">pen</line><line n="2">ink</line><line n="10"><part>nib</part></line><paid>2026-03-04T05:06:07+02:00</paid><sign>AQL/</sign><none/></order>"#;

fn check_calls(document: &str, table: &str) {
    check_table(table, |call| shown(&format!("CAST(N'{document}' AS xml).{call}")));
}

#[test]
fn paths_and_predicates() {
    check_table(
        r#"(/order/line)[2] => ink
        /order[1]/line[1] => pen
        /order[1]/@id => 7
        (order/line/text())[last()] => ink
        (//part)[1] => nib
        (//part/..)[1]/@n => 10
        (/*/*[3]/@*)[1] => 10
        (//line[@n > 2])[1] => nib
        (//line[@n > "10"])[1] => ink
        (//line[. = "ink"]/@n)[1] => 2
        (//line[part and @n != 1]/@n)[1] => 10
        (//line[not(part)][position() = last()])[1] => ink
        (//*[local-name() = "sign"])[1] => AQL/
        (/child::order/descendant::part/parent::node()/attribute::n)[1] => 10
        (/ORDER)[1] => NULL
        (//none)[1] => ''
        (//none/text())[1] => NULL
        (: which :) (//line)[1 + 1][1] => ink"#,
        |path| shown(&format!("CAST('{ORDER}' AS xml).value('{path}', 'nvarchar(99)')")),
    );
}

#[test]
fn functions_and_operators() {
    check_table(
        r#"count(//line) => 3
        sum(//@n) => 13
        avg(//line[position() < 3]/@n) => 1.5
        max(//@n) => 10
        count(distinct-values((1, 2, 1.0))) => 2
        local-name(/*[1]) => order
        data(/order[1]/@id) => 7
        concat((//line)[1], "-", 'it''s &amp;') => pen-it's &
        substring("broker", 2, 3) => rok
        string-length((//line)[1]) => 3
        upper-case((//line)[1]) => PEN
        contains((//line)[1], "e") => true
        0.1 + 0.2 => 0.3
        1 + 2 * 3 - -1 => 8
        7 div 2 => 3.5
        7 mod 2 => 1
        round(2.5) => 3
        /order[1]/@id * 1000000 => 7.0E6
        (//line)[1] + 1 => NULL
        xs:integer("x") => NULL
        "12" cast as xs:integer? + 1 => 13
        xs:hexBinary(xs:base64Binary((//sign)[1])) => 0102FF
        if (//part) then "yes" else "no" => yes"#,
        |query| {
            shown(&format!("CAST('{ORDER}' AS xml).value('{}', 'nvarchar(99)')", query.replace('\'', "''")))
        },
    );
}

#[test]
fn methods() {
    check_calls(
        ORDER,
        r#"value('(//paid)[1]', 'datetime') => 2026-03-04 03:06:07.000
        value('(//paid)[1]', 'datetimeoffset(0)') => 2026-03-04 05:06:07 +02:00
        value('(//sign)[1]', 'varbinary(max)') => 0x0102FF
        value('(//none)[1]', 'int') => 0
        value('(//line)[1]', 'char(2)') => pe
        value('(//line)[1]', 'int') => Msg 245: Conversion failed when converting the nvarchar value 'pen' to data type int.
        value('.', 'xml') => Msg 9500
        query('//line[@n < 3]') => <line n="1">pen</line><line n="2">ink</line>
        query('//line/text()') => penink
        query('data(//@n)') => 1 2 10
        query('/nothing') => ''
        query('//part').value('.', 'varchar(9)') => nib
        query('/').exist('/order') => 1
        exist('//line[@n = 3]') => 0
        exist('1 = 2') => 1"#,
    );
}

#[test]
fn namespaces() {
    check_calls(
        r#"<Error xmlns="urn:e"><Code>-8489</Code></Error>"#,
        r#"value('(/Error/Code)[1]', 'int') => NULL
        value('(/*:Error/*:Code)[1]', 'int') => -8489
        value('declare namespace e="urn:e"; (/e:Error/e:*)[1]', 'int') => -8489
        value('declare default element namespace "urn:e"; (//Code)[1]', 'int') => -8489
        value('namespace-uri(/*[1])', 'sysname') => urn:e
        query('declare namespace e="urn:e"; //e:Code') => <e:Code xmlns:e="urn:e">-8489</e:Code>
        query('declare default element namespace "urn:e"; //Code') => <Code xmlns="urn:e">-8489</Code>
        query('//*:Code') => <p1:Code xmlns:p1="urn:e">-8489</p1:Code>
        exist('/e:Error') => Msg 2229: XQuery [exist()]: The name "e" does not denote a namespace."#,
    );
}

#[test]
fn a_pattern_of_openxml_takes_no_arguments() {
    for (pattern, name) in [(r#"sql:variable("@a")"#, "variable"), (r#"/a[sql:column("b")]"#, "column")] {
        let error = XQuery::compile(pattern, Method::OpenXml, &Namespaces::default()).unwrap_err();
        assert_eq!(error, SqlError::not_simulated(format!("the function {name}() in XQuery")));
    }
}

#[test]
fn refusals() {
    check_calls(
        ORDER,
        r#"value('/order/@id', 'int') => Msg 2389: XQuery [value()]: 'value()' requires a singleton (or empty sequence), found operand of type 'xdt:untypedAtomic *'
        value('//part[1]', 'int') => Msg 2389
        value('string(/order)', 'int') => Msg 2389
        value('(/order[)[1]', 'int') => Msg 2209: XQuery [value()]: Syntax error near ')'
        query('/order/@id') => Msg 2396
        query('') => Msg 6306
        query('position()') => Msg 2371
        query('trim(.)') => Msg 2395
        query('count()') => Msg 2236
        query('"1" = 1') => Msg 2234
        query('/a | /b') => Msg 9335
        query('//part/ancestor::order') => Msg 9335
        query('//line instance of element()') => Not simulated: the operator 'instance of' in XQuery
        query('<!--a-->') => Not simulated: comments, CDATA and instructions as constructors in XQuery
        query('(element a {1})/b') => Not simulated: a path into constructed XML in XQuery
        exist('//*[//*[//*[//*[//*[//*[//*[//*[//*]]]]]]]]') => Simulator"#,
    );
}
