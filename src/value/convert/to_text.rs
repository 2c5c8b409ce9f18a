//! Conversion to the text types.

use std::rc::Rc;

use super::{Conversion, date_styles, overflow};
use crate::value::decimal::Rounding;
use crate::value::errors::values::*;
use crate::value::errors::xml::INVALID_STYLE_FROM_XML;
use crate::value::{Decimal, SqlResult, SqlType, Value, check_size, encoding};

impl Conversion {
    pub(super) fn text(self, value: &Value) -> SqlResult<Value> {
        let unicode = self.to.is_unicode();
        let text: Rc<str> = match value {
            Value::Text(text) if unicode || !self.from.is_unicode() || text.is_ascii() => text.clone(),
            Value::Text(text) => encoding::from_code_page(&encoding::to_code_page(text)).into(),
            Value::Binary(bytes) => self.text_from_bytes(bytes)?.into(),
            Value::Moment(moment) => {
                let style = self.style.unwrap_or(if self.from.is_classic_datetime() { 0 } else { 121 });
                date_styles::format(*moment, self.from, style)?.into()
            }
            _ => self.whole_text(value)?.into(),
        };
        let Some(length) = self.to.length() else {
            check_size(text.len())?;
            return Ok(Value::Text(text));
        };
        let is_padded = matches!(self.to, SqlType::Char(_) | SqlType::NChar(_));
        if text.len() <= length && !is_padded {
            return Ok(Value::Text(text));
        }
        let (kept, _) = encoding::split_text(&text, length);
        let padding = if is_padded { length - encoding::text_length(kept) } else { 0 };
        Ok([kept, &" ".repeat(padding)].concat().into())
    }

    fn text_from_bytes(self, bytes: &[u8]) -> SqlResult<String> {
        // Only whole bytes are written.
        let hex = |prefix: &str| {
            let room = self.to.length().map_or(bytes.len(), |length| length.saturating_sub(prefix.len()) / 2);
            [prefix, &encoding::to_hex(bytes.get(..room).unwrap_or(bytes))].concat()
        };
        match self.style.unwrap_or(0) {
            0 if self.to.is_unicode() => Ok(encoding::from_utf16(bytes)),
            0 => Ok(encoding::from_code_page(bytes)),
            1 => Ok(hex("0x")),
            2 => Ok(hex("")),
            style => Err(self.unsupported_style(style)),
        }
    }

    /// The text of a value that may not be cut short.
    fn whole_text(self, value: &Value) -> SqlResult<String> {
        let is_money = matches!(self.from, SqlType::Money | SqlType::SmallMoney);
        let text = match value {
            Value::Decimal(amount) if is_money => money(*amount, self.style.unwrap_or(0)),
            Value::Float(number) => match self.style.unwrap_or(0) {
                1 => scientific(*number, 8),
                2 => scientific(*number, 16),
                3 => scientific(*number, 17),
                126 => scientific(*number, if self.from == SqlType::Real { 8 } else { 16 }),
                _ => significant(*number, 6, 'e', 3),
            },
            Value::Xml(xml) => match self.style.unwrap_or(0) {
                style @ (0 | 1) => xml.to_text(style == 0),
                style => return Err(INVALID_STYLE_FROM_XML.with(&[&style])),
            },
            _ => value.display(self.from),
        };
        let unicode = self.to.is_unicode();
        if !unicode && text.chars().any(|character| encoding::code_page_byte(character).is_none()) {
            return Err(XML_NOT_IN_CODE_PAGE.error());
        }
        if self.to.length().is_none_or(|length| encoding::text_length(&text) <= length) {
            return Ok(text);
        }
        Err(match value {
            Value::Xml(_) => TOO_SMALL_FOR_XML.error().state(10),
            _ if unicode || self.from == SqlType::BigInt => overflow("expression", self.to),
            Value::Int(_) => return Ok("*".to_owned()),
            Value::Guid(_) => NO_SPACE_FOR_GUID.error().state(2),
            Value::Float(number) => OVERFLOW_FOR_TYPE.with(&[&"varchar", &format!("{number:.6}")]).state(2),
            _ if is_money => NO_SPACE_FOR_MONEY.with(&[&"varchar"]).state(2),
            _ => overflow("numeric", self.to).state(5),
        })
    }
}

fn money(amount: Decimal, style: i64) -> String {
    let cents = amount.rescale(2, Rounding::HalfAwayFromZero).unwrap_or(amount);
    match style {
        0 => cents.to_string(),
        2 | 126 => amount.to_string(),
        _ => with_thousands(&cents.to_string()),
    }
}

/// Puts commas into the whole part of a number.
pub fn with_thousands(number: &str) -> String {
    let mut text = number.to_owned();
    let first_digit = usize::from(number.starts_with('-'));
    let mut position = number.find('.').unwrap_or(number.len());
    while position > first_digit + 3 {
        position -= 3;
        text.insert(position, ',');
    }
    text
}

pub fn without_trailing_zeros(number: &str) -> &str {
    if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number }
}

fn mantissa_and_exponent(number: f64, digits: usize) -> (String, i32) {
    let text = format!("{number:.*e}", digits - 1);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (mantissa.to_owned(), exponent.parse().unwrap_or(0))
}

fn scientific(number: f64, digits: usize) -> String {
    let (mantissa, exponent) = mantissa_and_exponent(number, digits);
    format!("{mantissa}e{exponent:+04}")
}

/// C's `%g`: at most `digits` significant digits, with an exponent only for the very large and very small.
pub(super) fn significant(number: f64, digits: usize, marker: char, exponent_digits: usize) -> String {
    let (mantissa, exponent) = mantissa_and_exponent(number, digits);
    if (-4..digits as i32).contains(&exponent) {
        without_trailing_zeros(&format!("{number:.*}", (digits as i32 - 1 - exponent) as usize)).to_owned()
    } else {
        format!(
            "{}{marker}{exponent:+0width$}",
            without_trailing_zeros(&mantissa),
            width = exponent_digits + 1
        )
    }
}
