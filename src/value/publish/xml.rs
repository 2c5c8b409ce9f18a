//! FOR XML RAW, AUTO and PATH.

use std::rc::Rc;

use super::{Column, Level, check_depth, plain_text, xml_names};
use crate::value::errors::xml::*;
use crate::value::xml::{Namespaces, SCHEMA_INSTANCE, Writer, is_xml_character};
use crate::value::{SqlError, SqlResult, SqlType, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct ForXml {
    pub mode: XmlMode,
    /// The name in `PATH('name')` or `RAW('name')`, which may be empty.
    pub row: Option<Rc<str>>,
    /// A bare `ROOT` arrives as `root`.
    pub root: Option<Rc<str>>,
    /// `TYPE`.
    pub typed: bool,
    pub elements: bool,
    /// `ELEMENTS XSINIL`.
    pub nil_elements: bool,
    pub binary_base64: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum XmlMode {
    Path,
    Raw,
    Auto,
}

#[derive(Debug)]
pub struct XmlPublisher {
    options: ForXml,
    columns: Vec<Column>,
    /// In the order in which they are written.
    namespaces: Namespaces,
    /// One level, unless the mode is AUTO.
    levels: Vec<(Level, Element)>,
}

/// Where the columns of a row go. An element without a name has no tags.
#[derive(Debug, Default)]
struct Element {
    name: String,
    attributes: Vec<(String, usize)>,
    content: Vec<Part>,
}

#[derive(Debug)]
enum Part {
    Element(Element),
    Text(usize),
    /// Text that a space parts from a neighbour of its kind.
    Data(usize),
    Comment(usize),
    Instruction(String, usize),
}

impl XmlPublisher {
    /// `first_table` is the first name in the FROM clause, if there is one.
    pub fn new(
        options: &ForXml,
        columns: Vec<Column>,
        first_table: Option<&str>,
        declared: &Namespaces,
    ) -> SqlResult<XmlPublisher> {
        let mut namespaces = declared.clone();
        if options.nil_elements && namespaces.uri("xsi").is_none() {
            namespaces.declare("xsi", SCHEMA_INSTANCE);
        }
        namespaces.0.reverse();
        let row = options.row.as_deref().unwrap_or("row");
        if options.root.as_deref() == Some("") {
            return Err(EMPTY_ROOT_NAME.error());
        }
        for (name, role) in [(row, "Row"), (options.root.as_deref().unwrap_or(""), "ROOT")] {
            xml_names::check(name, role, name, &namespaces)?;
        }
        let levels = match options.mode {
            XmlMode::Auto => Level::all(&columns, first_table.ok_or_else(|| AUTO_NEEDS_TABLE.error())?)?,
            _ => vec![Level { name: row.to_owned(), columns: (0..columns.len()).collect() }],
        };
        let mut publisher =
            XmlPublisher { options: options.clone(), columns, namespaces, levels: Vec::new() };
        for level in levels {
            let name =
                if options.mode == XmlMode::Auto { xml_names::escaped(&level.name) } else { row.to_owned() };
            let mut element = Element { name, ..Element::default() };
            for index in &level.columns {
                match options.mode {
                    XmlMode::Path => publisher.place_by_path(&mut element, *index)?,
                    _ => publisher.place_by_name(&mut element, *index)?,
                }
            }
            publisher.levels.push((level, element));
        }
        Ok(publisher)
    }

    fn place_by_name(&self, row: &mut Element, index: usize) -> SqlResult<()> {
        let column = &self.columns[index];
        if column.sql_type.is_binary() && !self.options.binary_base64 {
            return Err(match self.options.mode {
                XmlMode::Raw => BINARY_NEEDS_BASE64.with(&[&column.name]),
                _ => SqlError::not_simulated("binary columns in FOR XML AUTO without BINARY BASE64"),
            });
        }
        let name = xml_names::escaped(&column.name);
        if self.options.elements || column.sql_type == SqlType::Xml {
            row.content.push(Part::Element(Element {
                name,
                attributes: Vec::new(),
                content: vec![Part::Text(index)],
            }));
            Ok(())
        } else if name.is_empty() {
            Err(UNNAMED_COLUMN.error())
        } else {
            row.add_attribute(name, column, index)
        }
    }

    fn place_by_path(&self, mut element: &mut Element, index: usize) -> SqlResult<()> {
        let column = &self.columns[index];
        let path = if column.name.is_empty() { "*" } else { &column.name };
        let mut steps: Vec<&str> = path.split('/').collect();
        check_depth(steps.len())?;
        if steps.contains(&"") {
            return Err(EMPTY_PATH_STEP.with(&[&path]));
        }
        let check = |name: &str| xml_names::check(name, "Column", path, &self.namespaces);
        let is_element = |step: &str| !step.starts_with('@') && step != "*" && !step.ends_with(')');
        let last = steps.pop_if(|step| !is_element(step)).unwrap_or("*");
        for step in steps {
            check(step)?;
            element = element.child(step);
        }
        let is_xml = column.sql_type == SqlType::Xml;
        if let Some(name) = last.strip_prefix('@') {
            check(name)?;
            return match (is_xml, element.content.is_empty()) {
                (true, _) => Err(XML_AS_ATTRIBUTE.with(&[&path])),
                (_, false) => Err(ATTRIBUTE_AFTER_CONTENT.with(&[&path])),
                _ => element.add_attribute(name.to_owned(), column, index),
            };
        }
        let target = last.strip_prefix("processing-instruction(").and_then(|rest| rest.strip_suffix(')'));
        element.content.push(match last {
            "*" | "node()" => Part::Text(index),
            _ if is_xml => return Err(XML_AS_TEXT.with(&[&path])),
            "text()" => Part::Text(index),
            "data()" => Part::Data(index),
            "comment()" => Part::Comment(index),
            _ => check(target.unwrap_or(last))
                .map(|()| Part::Instruction(target.unwrap_or(last).to_owned(), index))?,
        });
        Ok(())
    }

    pub fn result_type(&self) -> SqlType {
        if self.options.typed { SqlType::Xml } else { SqlType::NVARCHAR_MAX }
    }

    /// NULL if there are no rows.
    pub fn publish(&self, rows: &[Rc<[Value]>]) -> SqlResult<Value> {
        if rows.is_empty() {
            return Ok(Value::Null);
        }
        let mut output = Output { publisher: self, writer: Writer::default(), after_data: false };
        let root = self.options.root.as_deref().unwrap_or("");
        output.start(root);
        output.level(&self.levels, rows)?;
        output.end(root);
        Ok(if self.options.typed { output.writer.into_xml()?.into() } else { output.writer.finish().into() })
    }
}

impl Element {
    /// Neighbouring columns share the elements that their paths have in common.
    fn child(&mut self, name: &str) -> &mut Element {
        if !matches!(self.content.last(), Some(Part::Element(last)) if last.name == name) {
            self.content.push(Part::Element(Element { name: name.to_owned(), ..Element::default() }));
        }
        match self.content.last_mut() {
            Some(Part::Element(child)) => child,
            _ => unreachable!("the last part was just made an element"),
        }
    }

    fn add_attribute(&mut self, name: String, column: &Column, index: usize) -> SqlResult<()> {
        if self.name.is_empty() {
            return Err(ATTRIBUTE_WITHOUT_ROW.error());
        }
        if self.attributes.iter().any(|(earlier, _)| *earlier == name) {
            return Err(REPEATED_ATTRIBUTE.with(&[&column.name]));
        }
        self.attributes.push((name, index));
        Ok(())
    }

    fn has_value(&self, row: &[Value]) -> bool {
        self.attributes.iter().any(|(_, index)| !row[*index].is_null())
            || self.content.iter().any(|part| part.has_value(row))
    }
}

impl Part {
    fn has_value(&self, row: &[Value]) -> bool {
        match self {
            Part::Element(element) => element.has_value(row),
            Part::Text(index) | Part::Data(index) | Part::Comment(index) | Part::Instruction(_, index) => {
                !row[*index].is_null()
            }
        }
    }
}

struct Output<'a> {
    publisher: &'a XmlPublisher,
    writer: Writer,
    after_data: bool,
}

impl Output<'_> {
    fn level(&mut self, levels: &[(Level, Element)], rows: &[Rc<[Value]>]) -> SqlResult<()> {
        let Some(((level, element), inner)) = levels.split_first() else { return Ok(()) };
        for group in level.groups(rows, inner.is_empty()) {
            self.open(element, &group[0], false)?;
            self.level(inner, group)?;
            self.end(&element.name);
            self.writer.check_size()?;
        }
        Ok(())
    }

    /// Writes all of an element but its end tag.
    fn open(&mut self, element: &Element, row: &[Value], is_nil: bool) -> SqlResult<()> {
        self.start(&element.name);
        for (name, index) in element.attributes.iter().filter(|(_, index)| !row[*index].is_null()) {
            self.writer.attribute(name, &self.text(row, *index)?);
            self.writer.check_size()?;
        }
        if is_nil {
            self.writer.attribute("xsi:nil", "true");
        }
        element.content.iter().try_for_each(|part| self.part(part, row))
    }

    fn part(&mut self, part: &Part, row: &[Value]) -> SqlResult<()> {
        let shows_nulls = self.publisher.options.nil_elements;
        match part {
            Part::Element(element) if shows_nulls || element.has_value(row) => {
                let is_null_text = |part: &Part| matches!(part, Part::Text(_)) && !part.has_value(row);
                let is_nil = !element.content.is_empty() && element.content.iter().all(is_null_text);
                self.open(element, row, shows_nulls && is_nil && !element.name.is_empty())?;
                self.end(&element.name);
            }
            _ if !part.has_value(row) => return Ok(()),
            Part::Text(index) if let Value::Xml(xml) = &row[*index] => self.writer.xml(xml),
            Part::Data(index) if self.after_data => {
                self.writer.text(&format!(" {}", self.text(row, *index)?))
            }
            Part::Text(index) | Part::Data(index) => self.writer.text(&self.text(row, *index)?),
            Part::Comment(index) => self.writer.comment(&self.text(row, *index)?),
            Part::Instruction(target, index) => self.writer.instruction(target, &self.text(row, *index)?),
            Part::Element(_) => {}
        }
        self.after_data = matches!(part, Part::Data(_));
        self.writer.check_size()
    }

    fn text(&self, row: &[Value], index: usize) -> SqlResult<String> {
        let column = &self.publisher.columns[index];
        let text = plain_text(&row[index], column.sql_type)?;
        match text.chars().find(|character| self.publisher.options.typed && !is_xml_character(*character)) {
            Some(fault) => {
                let name = if column.name.is_empty() { "NoName" } else { &column.name };
                Err(CHARACTER_NOT_ALLOWED.with(&[&name, &xml_names::code(fault)]))
            }
            None => Ok(text),
        }
    }

    fn start(&mut self, name: &str) {
        if name.is_empty() {
            return;
        }
        let is_outermost = self.writer.is_at_top_level();
        self.writer.start(name);
        self.after_data = false;
        for (prefix, uri) in self.publisher.namespaces.0.iter().filter(|_| is_outermost) {
            self.writer.declare(prefix, uri);
        }
    }

    fn end(&mut self, name: &str) {
        if !name.is_empty() {
            self.writer.end(name);
        }
    }
}
