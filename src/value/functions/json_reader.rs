//! Reads JSON text and paths in place, without building a tree.

use std::ops::Range;

use crate::value::encoding::text_length;
use crate::value::errors::Template;
use crate::value::errors::values::{MALFORMED_JSON, MALFORMED_JSON_PATH};
use crate::value::{SqlError, SqlResult};

pub(super) fn parse_path(path: &str) -> SqlResult<Vec<Key>> {
    if path.trim_start().starts_with("strict") || path.contains('*') {
        return Err(SqlError::not_simulated("strict and wildcard JSON paths"));
    }
    let mut reader = Reader::new(path);
    reader.path().ok_or_else(|| reader.error(MALFORMED_JSON_PATH))
}

#[derive(PartialEq)]
pub(super) enum Key {
    Name(String),
    Index(u32),
}

/// The source text of one well-formed value.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// What `path` leads to. As on the server, nothing after it is read.
    pub fn find(text: &'a str, path: &str) -> SqlResult<Option<Json<'a>>> {
        Json::follow(text, &parse_path(path)?)
    }

    pub(super) fn follow(text: &'a str, keys: &[Key]) -> SqlResult<Option<Json<'a>>> {
        let mut reader = Reader::new(text);
        reader.follow(keys).ok_or_else(|| reader.error(MALFORMED_JSON))
    }

    /// Whether all of `text` is one object or array.
    pub(super) fn is_document(text: &str) -> bool {
        let mut reader = Reader::new(text);
        reader.at_container() && reader.skip_value(0).is_some() && reader.rest.is_empty()
    }

    /// Where this value lies in the text in which it was found.
    pub(super) fn span_in(self, text: &str) -> Range<usize> {
        let start = self.0.as_ptr().addr() - text.as_ptr().addr();
        start..start + self.0.len()
    }

    /// The text of a string, number or truth value.
    pub fn scalar(self) -> Option<String> {
        (self.0 != "null" && self.container().is_none())
            .then(|| Reader::new(self.0).string().unwrap_or_else(|| self.0.to_owned()))
    }

    /// The source of an object or array.
    pub fn container(self) -> Option<&'a str> {
        self.0.starts_with(['{', '[']).then_some(self.0)
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    /// The `type` column of OPENJSON.
    pub fn type_code(self) -> u8 {
        match self.0.chars().next() {
            Some('n') => 0,
            Some('"') => 1,
            Some('t' | 'f') => 3,
            Some('[') => 4,
            Some('{') => 5,
            _ => 2,
        }
    }

    /// The members of an object by name, or of an array by index.
    pub fn members(self) -> Vec<(String, Json<'a>)> {
        let mut reader = Reader::new(self.0);
        let mut members = Vec::new();
        while reader.eat(",") || members.is_empty() && (reader.eat("[") || reader.eat("{")) {
            let key = if self.is_array() { Some(members.len().to_string()) } else { reader.name() };
            let Some(member) = key.zip(reader.value()) else { break };
            members.push(member);
        }
        members
    }
}

/// Its methods give `None` for malformed text, and leave `rest` at the fault.
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Reader<'a> {
        Reader { text, rest: text.trim_ascii_start() }
    }

    fn error(&self, template: Template) -> SqlError {
        template.with(&[
            &self.rest.chars().next().unwrap_or('.'),
            &(text_length(self.text) - text_length(self.rest)),
        ])
    }

    fn at_container(&self) -> bool {
        self.rest.starts_with(['{', '['])
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).inspect(|rest| self.rest = rest.trim_ascii_start()).is_some()
    }

    fn word(&mut self, test: fn(char) -> bool) -> Option<&'a str> {
        let (word, _) =
            self.rest.split_at(self.rest.find(|character| !test(character)).unwrap_or(self.rest.len()));
        (!word.is_empty() && self.eat(word)).then_some(word)
    }

    fn path(&mut self) -> Option<Vec<Key>> {
        self.eat("lax");
        self.eat("$").then_some(())?;
        let mut keys = Vec::new();
        while !self.rest.is_empty() {
            if self.eat("[") {
                keys.push(Key::Index(self.word(|character| character.is_ascii_digit())?.parse().ok()?));
                self.eat("]").then_some(())?;
            } else {
                self.eat(".").then_some(())?;
                let bare = self.word(|character| character.is_alphanumeric() || character == '_');
                keys.push(Key::Name(bare.map(str::to_owned).or_else(|| self.string())?));
            }
        }
        Some(keys)
    }

    fn follow(&mut self, keys: &[Key]) -> Option<Option<Json<'a>>> {
        self.at_container().then_some(())?;
        for key in keys {
            if !self.at_container() || !self.enter(Some(key), 0)? {
                return Some(None);
            }
        }
        self.value().map(Some)
    }

    fn value(&mut self) -> Option<Json<'a>> {
        let start = self.rest;
        self.skip_value(0)?;
        Some(Json(start.strip_suffix(self.rest)?.trim_ascii_end()))
    }

    fn name(&mut self) -> Option<String> {
        self.string().filter(|_| self.eat(":"))
    }

    /// Reads an object or array up to the member `wanted` (true) or to its end (false).
    fn enter(&mut self, wanted: Option<&Key>, depth: u32) -> Option<bool> {
        let is_object = self.eat("{");
        let close = if is_object { "}" } else { "]" };
        (depth < 128 && (is_object || self.eat("["))).then_some(())?;
        let mut index = 0;
        while !self.eat(close) {
            (index == 0 || self.eat(",")).then_some(())?;
            let key = if is_object { Key::Name(self.name()?) } else { Key::Index(index) };
            if wanted == Some(&key) {
                return Some(true);
            }
            self.skip_value(depth + 1)?;
            index += 1;
        }
        Some(false)
    }

    fn skip_value(&mut self, depth: u32) -> Option<()> {
        if self.at_container() {
            return self.enter(None, depth).map(drop);
        }
        if self.rest.starts_with('"') {
            return self.string().map(drop);
        }
        let start = self.rest;
        let word = self.word(|character| character.is_ascii_alphanumeric() || "+-.".contains(character))?;
        if !matches!(word, "true" | "false" | "null") && !is_number(word) {
            self.rest = start;
            return None;
        }
        Some(())
    }

    fn string(&mut self) -> Option<String> {
        let mut characters = self.rest.strip_prefix('"')?.chars();
        let mut units = Vec::new();
        loop {
            match characters.next().filter(|character| *character >= ' ')? {
                '"' => break,
                '\\' => units.push(match characters.next()? {
                    'u' => (0..4)
                        .try_fold(0, |unit, _| Some(unit << 4 | characters.next()?.to_digit(16)? as u16))?,
                    letter => b"\"\\/\x08\x0C\n\r\t"["\"\\/bfnrt".find(letter)?].into(),
                }),
                character => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            }
        }
        self.rest = characters.as_str().trim_ascii_start();
        Some(String::from_utf16_lossy(&units))
    }
}

fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let mantissa = unsigned.split(['e', 'E']).next().unwrap_or_default();
    let has_leading_zero = matches!(mantissa.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let is_digit = |character: char| character.is_ascii_digit();
    mantissa.starts_with(is_digit)
        && mantissa.ends_with(is_digit)
        && !has_leading_zero
        && word.parse::<f64>().is_ok()
}
