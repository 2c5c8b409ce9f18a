//! `FOR XML` and `FOR JSON`.

use super::{Parsed, Parser};
use crate::sql::ast::*;

impl Parser<'_> {
    pub(super) fn for_xml(&mut self) -> Parsed<ForXml> {
        if self.at("EXPLICIT") {
            self.mark_not_simulated("FOR XML EXPLICIT");
        }
        let mode =
            self.one_of(&[("PATH|EXPLICIT", XmlMode::Path), ("RAW", XmlMode::Raw), ("AUTO", XmlMode::Auto)])?;
        let row = if mode == XmlMode::Auto { None } else { self.element_name()? };
        let mut format = ForXml {
            mode,
            row,
            root: None,
            typed: false,
            elements: false,
            nil_elements: false,
            binary_base64: false,
        };
        while self.eat(",") {
            if self.eat("ROOT") {
                format.root = self.root_name()?;
            } else if self.eat("TYPE") {
                format.typed = true;
            } else if self.eat("ELEMENTS") {
                format.elements = true;
                format.nil_elements = self.choose(&[("XSINIL", true), ("ABSENT", false)]) == Some(true);
            } else if self.eat("XMLSCHEMA|XMLDATA") {
                self.mark_not_simulated("an inline schema in FOR XML");
                self.element_name()?;
            } else {
                self.expect("BINARY BASE64")?;
                format.binary_base64 = true;
            }
        }
        Ok(format)
    }

    pub(super) fn for_json(&mut self) -> Parsed<ForJson> {
        let auto = self.one_of(&[("AUTO", true), ("PATH", false)])?;
        let mut format =
            ForJson { auto, root: None, include_null_values: false, without_array_wrapper: false };
        while self.eat(",") {
            if self.eat("ROOT") {
                format.root = self.root_name()?;
            } else if self.eat("INCLUDE_NULL_VALUES") {
                format.include_null_values = true;
            } else {
                self.expect("WITHOUT_ARRAY_WRAPPER")?;
                format.without_array_wrapper = true;
            }
        }
        Ok(format)
    }

    fn element_name(&mut self) -> Parsed<Option<Text>> {
        self.at("(").then(|| self.parenthesized(Self::string)).transpose()
    }

    fn root_name(&mut self) -> Parsed<Option<Text>> {
        Ok(self.element_name()?.or_else(|| Some("root".into())))
    }
}
