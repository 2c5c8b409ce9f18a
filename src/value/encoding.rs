//! Text as bytes: UTF-16LE for `nvarchar`, code page 1252 for `varchar`, and hexadecimal.

/// Bytes 0x80 to 0x9F of code page 1252. Every other byte is the code point of the same number.
const HIGH_CHARACTERS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

pub const UTF16_BYTE_ORDER_MARK: [u8; 2] = [0xFF, 0xFE];

pub fn to_utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// An odd last byte is padded with zero. Assumption: half a surrogate pair, which the server keeps, becomes U+FFFD.
pub fn from_utf16(bytes: &[u8]) -> String {
    let units =
        bytes.chunks(2).map(|pair| pair.iter().rev().fold(0, |unit, byte| unit << 8 | u16::from(*byte)));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

pub(super) fn code_page_byte(character: char) -> Option<u8> {
    match u8::try_from(character) {
        Ok(byte @ (..0x80 | 0xA0..)) => Some(byte),
        _ => HIGH_CHARACTERS.iter().position(|high| *high == character).map(|index| 0x80 + index as u8),
    }
}

/// A Latin letter that the code page lacks loses its accent. Anything else becomes `?` for each UTF-16 unit.
pub fn to_code_page(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        let byte = code_page_byte(character).or_else(|| code_page_byte(without_accent(character)));
        bytes.extend(std::iter::repeat_n(byte.unwrap_or(b'?'), character.len_utf16()));
    }
    bytes
}

pub fn from_code_page(bytes: &[u8]) -> String {
    let high = |byte: u8| HIGH_CHARACTERS.get(usize::from(byte.checked_sub(0x80)?)).copied();
    bytes.iter().map(|byte| high(*byte).unwrap_or(char::from(*byte))).collect()
}

/// The base letter of an accented Latin one, in the same case.
pub(super) fn without_accent(character: char) -> char {
    // U+00C0 to U+017E, with a dot for a character that has no base letter.
    const BASES: &[u8] = b"AAAAAA.CEEEEIIII.NOOOOO.OUUUUY..aaaaaa.ceeeeiiii.nooooo.ouuuuy.y\
        AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi..JjKk.LlLlLl..LlNnNnNn...OoOoOo..\
        RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZz";
    match (character as usize).checked_sub(0xC0).and_then(|index| BASES.get(index)) {
        None | Some(b'.') => character,
        Some(base) => char::from(*base),
    }
}

/// The length as the server counts it, in UTF-16 units.
pub(super) fn text_length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(char::len_utf16).sum() }
}

/// Splits after `length` UTF-16 units, or before a surrogate pair that this would cut.
pub(super) fn split_text(text: &str, length: usize) -> (&str, &str) {
    let mut seen = 0;
    let end = text.char_indices().find(|(_, character)| {
        seen += character.len_utf16();
        seen > length
    });
    text.split_at(end.map_or(text.len(), |(index, _)| index))
}

/// Upper-case digits, without `0x`.
pub fn to_hex(bytes: &[u8]) -> String {
    let digit = |nibble: u8| char::from(b"0123456789ABCDEF"[usize::from(nibble)]);
    bytes.iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]).collect()
}

/// An odd number of digits is read as if a zero came first.
pub(crate) fn from_hex(digits: &str) -> Option<Vec<u8>> {
    let byte = |pair: &[u8]| {
        pair.iter().try_fold(0, |byte, digit| Some(byte << 4 | char::from(*digit).to_digit(16)? as u8))
    };
    digits.as_bytes().rchunks(2).rev().map(byte).collect()
}

const BASE64_DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn to_base64(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let bits =
            group.iter().fold(0, |bits, byte| bits << 8 | usize::from(*byte)) << (8 * (3 - group.len()));
        let digit = |place: usize| char::from(BASE64_DIGITS[bits >> (18 - 6 * place) & 63]);
        text.extend((0..4).map(|place| if place <= group.len() { digit(place) } else { '=' }));
    }
    text
}

/// White space is ignored.
pub fn from_base64(text: &str) -> Option<Vec<u8>> {
    let padded: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let digits = padded.strip_suffix(b"==").or_else(|| padded.strip_suffix(b"=")).unwrap_or(&padded);
    let mut bytes = Vec::new();
    for group in digits.chunks(4) {
        let value = |digit: &u8| BASE64_DIGITS.iter().position(|known| known == digit);
        let bits = group.iter().try_fold(0, |bits, digit| Some(bits << 6 | value(digit)? as u32))?;
        bytes.extend((bits << (6 * (4 - group.len()))).to_be_bytes().iter().take(group.len()).skip(1));
    }
    padded.len().is_multiple_of(4).then_some(bytes)
}
