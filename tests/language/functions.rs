use crate::support::check_values;

#[test]
fn text() {
    check_values(
        "LEN('ab  ') => 2
        DATALENGTH(N'ab ') => 6
        LEN(N'😀') => 2
        LEN(1234) => 4
        LEFT('abc', 5) => abc
        LEFT('abc', -1) => Msg 537
        RIGHT('000' + '7', 3) => 007
        SUBSTRING('abcdef', 0, 3) => ab
        SUBSTRING('abc', 9, 1) => ''
        SUBSTRING(0x010203, 2, 1) => 0x02
        STUFF(',a,b', 1, 1, '') => a,b
        STUFF('', 1, 1, '') => NULL
        STUFF('abc', 2, 1, NULL) => ac
        REPLICATE('ab', -1) => NULL
        REVERSE('abc') => cba
        UPPER(N'éß') => Éß
        LTRIM(' a ') => 'a '
        TRIM('.,' FROM '.a.b,') => a.b
        CONCAT('a', NULL, 1, 2.50) => a12.50
        CONCAT_WS('-', 'a', NULL, 'b') => a-b
        CHAR(128) => €
        CHAR(256) => NULL
        ASCII('') => NULL
        UNICODE(N'€') => 8364
        QUOTENAME('a]b') => [a]]b]
        QUOTENAME('it''s', '''') => 'it''s'
        PARSENAME('db.[a.b].t', 2) => a.b
        PARSENAME('s.db.dbo.t', 4) => s
        PARSENAME('x.s.db.dbo.t', 1) => NULL
        CHARINDEX('B', 'abab', 3) => 4
        CHARINDEX('', 'a') => 0
        PATINDEX('%[0-9]%', 'ab1') => 3
        REPLACE('aBb', 'b', 'xy') => axyxy
        REPLACE('a', 'a', NULL) => NULL
        TRANSLATE('[a]', '[]', '()') => (a)
        TRANSLATE('abc', 'bAa', '123') => 21c
        fn_varbintohexstr(0x0AFF) => 0x0aff
        LEN() => Msg 174: The len function requires 1 argument(s).
        LEN(CAST('' AS xml)) => Msg 8116: Argument data type xml is invalid for argument 1 of len function.
        REPLICATE(CAST('ab' AS varchar(max)), 2000000000) => Simulator
        SOUNDEX('a') => Not simulated: the SOUNDEX function",
    );
}

#[test]
fn numbers() {
    check_values(
        "ABS(-1.50) => 1.50
        ABS(CAST(-2147483648 AS int)) => Msg 8115
        FLOOR(-1.5) => -2
        CEILING(1.01) => 2
        ROUND(123.456, 2) => 123.460
        ROUND(150.75, 0, 1) => 150.00
        ROUND(1250, -2) => 1300
        ROUND(748.58, -3) => Msg 8115
        ROUND(2.5e0, 0) => 3
        POWER(2, 10) => 1024
        POWER(2, -1) => 0
        POWER(2.0, -1) => 0.5
        POWER(2, 31) => Msg 232
        SQRT(-1) => Msg 3623
        LOG(8, 2) => 3
        STR(123.45, 6, 1) => ' 123.5'
        STR(123.45, 2, 2) => **
        STR(7) => '         7'
        ISNUMERIC('$') => 1
        ISNUMERIC('1e3') => 1
        ISNUMERIC('') => 0
        ISNUMERIC('1x') => 0
        SQL_VARIANT_PROPERTY(1.5, 'BaseType') => numeric",
    );
}

#[test]
fn dates() {
    check_values(
        "DATEADD(month, 1, '2024-01-31') => 2024-02-29 00:00:00.000
        DATEADD(ms, 2, '2026-01-01') => 2026-01-01 00:00:00.003
        DATEADD(day, 1.9, 0) => 1900-01-02 00:00:00.000
        DATEADD(hour, 1, CAST('2026-01-01' AS date)) => Msg 9810
        DATEADD(year, 8000, '2026-01-01') => Msg 517
        DATEADD(fortnight, 1, 0) => Msg 155
        DATEDIFF(year, '2025-12-31', '2026-01-01') => 1
        DATEDIFF(week, '2026-01-03', '2026-01-04') => 1
        DATEDIFF(second, '00:00:00.900', '00:00:01.000') => 1
        DATEDIFF(day, 0, '2026-01-01') => 46021
        DATEDIFF(ms, '2026-01-01', '2026-02-01') => Msg 535
        DATEDIFF_BIG(ms, '2026-01-01', '2026-02-01') => 2678400000
        DATEPART(weekday, '2026-01-01') => 5
        DATEPART(week, '2026-01-04') => 2
        DATEPART(iso_week, '2027-01-01') => 53
        DATEPART(dayofyear, '2024-12-31') => 366
        DATENAME(weekday, '2026-01-01') => Thursday
        YEAR(0) => 1900
        EOMONTH('2024-01-15', 1) => 2024-02-29
        DATEFROMPARTS(2026, 2, 30) => Msg 289
        DATETRUNC(quarter, CAST('2026-05-06' AS date)) => 2026-04-01
        SWITCHOFFSET(CAST('2026-01-01' AS datetimeoffset(0)), '-05:00') => 2025-12-31 19:00:00 -05:00
        ISDATE('2026-02-30') => 0
        ISDATE('20260228') => 1",
    );
}

#[test]
fn formatting() {
    check_values(
        "FORMAT(CAST('2026-03-04 13:06:07.08' AS datetime), 'yyyy-MM-dd HH:mm:ss.fff') => 2026-03-04 13:06:07.080
        FORMAT(CAST('2026-03-04' AS date), 'ddd d MMM') => Wed 4 Mar
        FORMAT(1234567.891, 'N2') => 1,234,567.89
        FORMAT(42, '00000') => 00042
        FORMAT(42, 'D4') => 0042
        FORMATMESSAGE('%s has %d', 'q', 3) => q has 3
        FORMATMESSAGE('[%5d|%-5s|%05d|%x|%.2s|%%]', 1, 'a', -2, 255, 'xyz') => [    1|a    |-0002|ff|xy|%]
        FORMATMESSAGE('%s %d', NULL) => (null) (null)",
    );
}

#[test]
fn json() {
    check_values(
        r#"ISJSON('{"a":[1,2e3,null]}') => 1
        ISJSON('{"a":01}') => 0
        ISJSON('1') => 0
        JSON_VALUE('{"a":{"b c":["x","\u00e9"]}}', '$.a."b c"[1]') => é
        JSON_VALUE('{"a":{}}', '$.a') => NULL
        JSON_VALUE('{"a":true}', '$.A') => NULL
        JSON_QUERY('{"a": [1, 2] }', '$.a') => [1, 2]
        JSON_VALUE('nope', '$.a') => Msg 13609: JSON text is not properly formatted. Unexpected character 'n' is found at position 0.
        JSON_VALUE('{}', 'a') => Msg 13607"#,
    );
}
