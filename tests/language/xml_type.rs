use brokerlab::value::xml;

use crate::support::{check_table, check_values, shown};

fn round_trip(text: &str) -> brokerlab::value::SqlResult<String> {
    shown(&format!("CAST(CAST(N'{}' AS xml) AS nvarchar(max))", text.replace('\'', "''")))
}

#[test]
fn is_written_in_one_form() {
    check_table(
        r#"<a></a> => <a/>
        <a  b = 'x"' ></a > => <a b="x&quot;"/>
        one<a/><b/>two => one<a/><b/>two
        <?xml version="1.0" encoding="UTF-16"?>␊<a/> => <a/>
        <a>␊  <b> x </b>␊  <c> </c>␊</a> => <a><b> x </b><c/></a>
        <a xml:space="preserve">  <b> </b></a> => <a xml:space="preserve"> &#x20;<b>&#x20;</b></a>
        <a>&#32;</a> => <a>&#x20;</a>
        <a>&lt;&apos;&#x41;>&amp;<![CDATA[<&]]></a> => <a>&lt;'A&gt;&amp;&lt;&amp;</a>
        <a b="1␊2&#10;">x␍␊y&#13;</a> => <a b="1 2&#x0A;">x␊y&#x0D;</a>
        <!-- note --><?go  now?><a/> => <!-- note --><?go now?><a/>
        <a xmlns="u" xmlns:p="v"><p:b p:c="1"/><d xmlns=""/></a> => <a xmlns="u" xmlns:p="v"><p:b p:c="1"/><d xmlns=""/></a>"#,
        round_trip,
    );
}

#[test]
fn faults_have_the_servers_number_and_place() {
    check_table(
        r#"<a> => Msg 9400: XML parsing: line 1, character 3, unexpected end of input
        <a>␊<b></a> => Msg 9436: XML parsing: line 2, character 7, end tag does not match start tag
        <a b=1/> => Msg 9413: XML parsing: line 1, character 6, A string literal was expected
        <X>a&b</X> => Msg 9411: XML parsing: line 1, character 7, semicolon expected
        <a>&foo;</a> => Msg 9448: XML parsing: line 1, character 8, well formed check: undeclared entity
        <a b="1" b="2"/> => Msg 9437: XML parsing: line 1, character 16, duplicate attribute
        <?xml version="1.0" encoding="utf-8"?><a/> => Msg 9402: XML parsing: line 1, character 38, unable to switch the encoding
        <?xml version="1.0" encoding="nonsense"?><a/> => Msg 9401
        <a>x & y</a> => Msg 9421
        <a>1 < 2</a> => Msg 9455
        <a+b/> => Msg 9455
        <a b/> => Msg 9414
        <a b="1"c="2"/> => Msg 9410
        <a b="<"/> => Msg 9415
        <a>&#1;</a> => Msg 9420
        <a>&#99999999999;</a> => Msg 9420
        <a>]]></a> => Msg 9454
        </a> => Msg 9436
        <p:a/> => Msg 9459
        <a xmlns:p="u"/><p:b/> => Msg 9459
        <a xmlns:p="u" xmlns:q="u" p:b="1" c="2" q:b="3"/> => Msg 9437
        <a xmlns:p="u" xmlns:p="v"/> => Msg 9458
        <a:b:c/> => Msg 9456
        <a xmlns:p=""/> => Msg 9460
        <a/><?xml version="1.0"?> => Msg 9438
        <!DOCTYPE a [<!ENTITY b "c">]><a/> => Msg 6359"#,
        round_trip,
    );
}

#[test]
fn encodings() {
    check_values(
        r#"CAST(CAST('<a/>' AS xml) AS varbinary(max)) => 0xFFFE3C0061002F003E00
        CAST(0xFFFE3C0061002F003E00 AS xml) => <a/>
        CAST(0x3C0061002F003E00 AS xml) => <a/>
        CAST(0xFEFF003C0061002F003E AS xml) => <a/>
        CAST(0xEFBBBFC3A9 AS xml) => é
        CAST(0x3C613EC3A93C2F613E AS xml) => <a>é</a>
        CAST('<a>é</a>' AS xml) => <a>é</a>
        CAST(CAST('<Test>®</Test>' AS varbinary(max)) AS xml) => Msg 9420: XML parsing: line 1, character 7, illegal xml character
        CAST(CAST('<?xml version="1.0" encoding="windows-1252"?>€' AS varbinary(max)) AS xml) => €
        CAST('<?xml version="1.0" encoding="utf-8"?><a>Ã©</a>' AS xml) => <a>é</a>
        CAST('<?xml version="1.0" encoding="utf-8"?><a>é</a>' AS xml) => Msg 9420
        CAST('<?xml version="1.0" encoding="utf-16"?><a/>' AS xml) => Msg 9402
        CAST(CAST(N'<a>ж</a>' AS xml) AS varchar(max)) => Msg 6355
        CAST(CAST('<abc/>' AS xml) AS nvarchar(5)) => Msg 6354
        CAST(0x AS xml) => ''
        CONVERT(xml, '<a>  </a>', 1) => <a> &#x20;</a>
        CONVERT(nvarchar(max), CONVERT(xml, '<a>  </a>', 1), 1) => <a>  </a>
        CONVERT(xml, '<a/>', 7) => Msg 6358"#,
    );
}

#[test]
fn nests_128_levels_and_no_more() {
    let nested = |depth| xml::check(["<a>".repeat(depth), "</a>".repeat(depth)].concat().as_bytes());
    assert_eq!(nested(128), Ok(()));
    assert_eq!(nested(129).unwrap_err().number, 6335);
}
