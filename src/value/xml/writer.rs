//! XML as text, the way the server writes it.

use std::fmt::Write;

use super::names::{Namespaces, is_space, is_xml_character, split_name};
use super::tree::{Kind, Node};
use super::{Style, Xml};
use crate::value::{SqlResult, check_size};

#[derive(Default)]
pub struct Writer {
    output: String,
    /// Text waits here until markup follows, since only then is it known to be all white space.
    text: String,
    keeps_bare_space: bool,
    /// A value that exists already is written whole, however long its text is.
    is_unlimited: bool,
    in_start_tag: bool,
    scope: Namespaces,
    /// For each open element, how many declarations were in scope before it.
    scope_lengths: Vec<usize>,
    /// The prefixes to use for namespaces that were declared above a copied node.
    preferred: Namespaces,
}

impl Writer {
    pub(super) fn text_of(xml: &Xml, protect_space: bool) -> String {
        let mut writer = Writer { keeps_bare_space: !protect_space, is_unlimited: true, ..Writer::default() };
        writer.xml(xml);
        writer.finish()
    }

    pub(super) fn preferring(preferred: &Namespaces) -> Writer {
        Writer { preferred: preferred.clone(), ..Writer::default() }
    }

    pub fn finish(mut self) -> String {
        self.end_text();
        self.output
    }

    pub fn into_xml(self) -> SqlResult<Xml> {
        self.check_size()?;
        Xml::from_text(&self.finish(), true, Style::default())
    }

    pub fn check_size(&self) -> SqlResult<()> {
        check_size(self.output.len() + self.text.len())
    }

    /// Nothing long is written from here on, and [`Writer::check_size`] fails.
    fn is_full(&self) -> bool {
        !self.is_unlimited && self.check_size().is_err()
    }

    pub fn is_at_top_level(&self) -> bool {
        self.scope_lengths.is_empty()
    }

    pub fn start(&mut self, name: &str) {
        self.markup(&["<", name]);
        self.in_start_tag = true;
        self.scope_lengths.push(self.scope.0.len());
    }

    pub fn declare(&mut self, prefix: &str, uri: &str) {
        self.scope.declare(prefix, uri);
        self.attribute(&qualified("xmlns", prefix), uri);
    }

    pub(super) fn ensure_declared(&mut self, prefix: &str, uri: &str) {
        if self.scope.uri(prefix) != Some(uri) {
            self.declare(prefix, uri);
        }
    }

    pub fn attribute(&mut self, name: &str, value: &str) {
        if self.is_full() {
            return;
        }
        self.output.extend([" ", name, "=\""]);
        self.escape(value, true);
        self.output.push('"');
    }

    pub fn end(&mut self, name: &str) {
        if std::mem::take(&mut self.in_start_tag) {
            self.output.push_str("/>");
        } else {
            self.markup(&["</", name, ">"]);
        }
        self.scope.0.truncate(self.scope_lengths.pop().unwrap_or(0));
    }

    pub fn text(&mut self, text: &str) {
        self.end_start_tag();
        self.text.push_str(text);
    }

    pub fn comment(&mut self, text: &str) {
        self.markup(&["<!--", text, "-->"]);
    }

    pub fn instruction(&mut self, target: &str, text: &str) {
        self.markup(&["<?", target, if text.is_empty() { "" } else { " " }, text, "?>"]);
    }

    pub fn xml(&mut self, xml: &Xml) {
        self.node(xml.node());
    }

    pub(super) fn node(&mut self, node: Node) {
        match node.kind() {
            _ if self.is_full() => {}
            Kind::Document => node.children().for_each(|child| self.node(child)),
            Kind::Element => self.element(node),
            Kind::Comment => self.comment(node.own_text()),
            Kind::Instruction => self.instruction(node.name(), node.own_text()),
            Kind::Text | Kind::Attribute | Kind::Namespace => self.text(node.own_text()),
        }
    }

    fn element(&mut self, element: Node) {
        let outer_scope = self.scope.0.len();
        for declaration in element.declarations() {
            self.scope.declare(declaration.name(), declaration.own_text());
        }
        let name = self.name_in_scope(element);
        let attributes: Vec<_> = element.attributes().map(|node| (self.name_in_scope(node), node)).collect();
        let declarations = self.scope.0.split_off(outer_scope);
        self.start(&name);
        for (prefix, uri) in declarations {
            self.declare(&prefix, &uri);
        }
        for (name, attribute) in attributes {
            self.attribute(&name, attribute.own_text());
        }
        element.children().for_each(|child| self.node(child));
        self.end(&name);
    }

    /// The name to write for an element or attribute. Its namespace is brought into scope if it is not there.
    /// Assumption: it then takes the prefix that the query declares, or else `p1`, `p2`...
    fn name_in_scope(&mut self, node: Node) -> String {
        let ((own_prefix, local), uri) = (split_name(node.name()), node.uri());
        let is_element = node.kind() == Kind::Element;
        if own_prefix.is_empty() && !is_element || self.scope.uri(own_prefix) == Some(uri) {
            return node.name().to_owned();
        }
        let fits = |prefix: &&str| is_element || !prefix.is_empty();
        if let Some(prefix) = self.scope.prefixes(uri).find(fits) {
            return qualified(prefix, local);
        }
        let is_free = |prefix: &str| self.scope.0.iter().all(|(declared, _)| **declared != *prefix);
        let prefix = match self.preferred.prefixes(uri).filter(fits).find(|prefix| is_free(prefix)) {
            _ if uri.is_empty() => String::new(),
            Some(prefix) => prefix.to_owned(),
            None => {
                (1..).map(|number| format!("p{number}")).find(|prefix| is_free(prefix)).unwrap_or_default()
            }
        };
        self.scope.declare(&prefix, uri);
        qualified(&prefix, local)
    }

    fn markup(&mut self, parts: &[&str]) {
        self.end_start_tag();
        self.end_text();
        self.output.extend(parts.iter().copied());
    }

    fn end_start_tag(&mut self) {
        if std::mem::take(&mut self.in_start_tag) {
            self.output.push('>');
        }
    }

    fn end_text(&mut self) {
        let mut text = std::mem::take(&mut self.text);
        let protected = if !self.keeps_bare_space && text.chars().all(is_space) { text.pop() } else { None };
        self.escape(&text, false);
        if let Some(character) = protected {
            self.reference(character);
        }
    }

    fn escape(&mut self, text: &str, in_attribute: bool) {
        for character in text.chars() {
            match character {
                '<' => self.output.push_str("&lt;"),
                '>' => self.output.push_str("&gt;"),
                '&' => self.output.push_str("&amp;"),
                '"' if in_attribute => self.output.push_str("&quot;"),
                '\t' | '\n' if in_attribute => self.reference(character),
                _ if character == '\r' || !is_xml_character(character) => self.reference(character),
                _ => self.output.push(character),
            }
        }
    }

    fn reference(&mut self, character: char) {
        let _ = write!(self.output, "&#x{:02X};", u32::from(character));
    }
}

/// Joins with a colon, unless either part is empty.
fn qualified(prefix: &str, local: &str) -> String {
    [prefix, if prefix.is_empty() || local.is_empty() { "" } else { ":" }, local].concat()
}
