//! OPENXML, and the two procedures that hand it its documents.

use super::{mapped_columns, metered};
use crate::broker::same_name;
use crate::exec::bind::{evaluate_all, feed};
use crate::exec::limits::{self, room};
use crate::exec::{Binder, Context, Passed, Relation, Run, Scope};
use crate::sql::ast::{MappedColumn, OpenXml};
use crate::value::errors::language::PARAMETER_NOT_SUPPLIED;
use crate::value::errors::xml::*;
use crate::value::xml::{Method, Namespaces, XQuery};
use crate::value::{Origin, SqlResult, SqlType, Value, Xml};

const PREPARE: &str = "sp_xml_preparedocument";
const REMOVE: &str = "sp_xml_removedocument";

/// The documents that a session has prepared, each with the namespaces of its patterns.
#[derive(Clone, Default)]
pub struct Documents {
    prepared: crate::collections::Map<i64, (Xml, Namespaces)>,
    count: i64,
    /// The sum of their weights.
    bytes: usize,
}

pub fn procedure(cx: &mut Context, name: &str, arguments: &mut [Passed]) -> Option<Run<i32>> {
    let outcome = if same_name(name, PREPARE) {
        let work = arguments.iter().map(|argument| limits::work_of_scanning(&argument.value)).sum();
        cx.spend(work).and_then(|()| cx.session.documents.prepare(arguments))
    } else if same_name(name, REMOVE) {
        cx.session.documents.remove(arguments)
    } else {
        return None;
    };
    Some(outcome.map(|()| 0).map_err(Into::into))
}

/// Both procedures go by the position of an argument, whatever it is called.
impl Documents {
    fn prepare(&mut self, arguments: &mut [Passed]) -> SqlResult<()> {
        let document = (parsed(arguments.get(1))?, parsed(arguments.get(2))?.declared_namespaces());
        let output =
            arguments.first_mut().ok_or_else(|| PARAMETER_NOT_SUPPLIED.with(&[&PREPARE, &"@hdoc"]))?;
        let bytes = self.bytes + weight(&document);
        room::DOCUMENT_BYTES.check(bytes)?;
        self.bytes = bytes;
        let handle = 2 * self.count + 1;
        self.count += 1;
        self.prepared.insert(handle, document);
        (output.sql_type, output.value) = (SqlType::Int, handle.into());
        Ok(())
    }

    fn remove(&mut self, arguments: &[Passed]) -> SqlResult<()> {
        let handle = arguments.first().and_then(|handle| handle.value.as_int()).unwrap_or(0);
        let document = self.prepared.take(&handle);
        self.bytes -=
            weight(&document.ok_or_else(|| INVALID_PROCEDURE_ARGUMENT.with(&[&REMOVE, &1]).state(3))?);
        Ok(())
    }
}

/// Roughly the memory that a prepared document takes.
fn weight((xml, namespaces): &(Xml, Namespaces)) -> usize {
    xml.size() + namespaces.0.iter().map(|(prefix, uri)| prefix.len() + uri.len()).sum::<usize>()
}

/// Assumption: a fault is described as CAST describes it. The server has another parser here, with other words.
fn parsed(argument: Option<&Passed>) -> SqlResult<Xml> {
    let given = argument.filter(|argument| !argument.value.is_null());
    let (from, value) =
        given.map_or((SqlType::NVARCHAR_MAX, "".into()), |given| (given.sql_type, given.value.clone()));
    match value.cast(from, SqlType::Xml) {
        Ok(Value::Xml(xml)) => Ok(xml),
        Err(error) if error.origin != Origin::Server => Err(error),
        other => Err(DOCUMENT_NOT_PARSED
            .with(&[&other.err().map(|error| error.text.clone()).unwrap_or_default()])
            .state(2)),
    }
}

pub fn open_xml(binder: &mut Binder, open: &OpenXml, scope: &Scope) -> SqlResult<Relation> {
    let written = [&open.document, &open.row_pattern].into_iter().chain(&open.flags);
    let arguments = written.zip([SqlType::Int, SqlType::NVARCHAR_MAX, SqlType::Int]);
    let arguments = arguments.map(|(argument, to)| binder.scalar(argument, scope)?.converted(to));
    let arguments = arguments.collect::<SqlResult<Vec<_>>>()?;
    let columns = mapped_columns(binder, &open.columns)?;
    let mapped: Vec<_> =
        open.columns.iter().cloned().zip(columns.iter().map(|column| column.sql_type)).collect();
    Ok(Relation::new(columns, move |cx, env, sink| {
        let values = evaluate_all(&arguments, cx, env)?;
        let number = |index: usize| values.get(index).and_then(Value::as_int).unwrap_or(0);
        let found = cx.session.documents.prepared.get(&number(0)).cloned();
        let (document, namespaces) = found.ok_or_else(|| UNKNOWN_HANDLE.with(&[&number(0)]).state(5))?;
        let compile = |pattern: &str| XQuery::compile(pattern, Method::OpenXml, &namespaces);
        let cells =
            mapped.iter().map(|(column, sql_type)| Ok((compile(&pattern(column, number(2)))?, *sql_type)));
        let cells = cells.collect::<SqlResult<Vec<_>>>()?;
        let row_pattern = compile(values[1].as_text().unwrap_or_default())?;
        let rows = metered(cx, |budget| {
            let row = |node: &Xml| {
                cells.iter().map(|(cell, sql_type)| cell.column(node, *sql_type, budget)).collect()
            };
            row_pattern.nodes(&document, &[], budget)?.iter().map(row).collect::<SqlResult<Vec<Vec<_>>>>()
        })?;
        feed(cx, rows, sink)
    }))
}

/// Without a pattern of its own, a column is the attribute (flag 1) or the child element (flag 2) of its name.
fn pattern(column: &MappedColumn, flags: i64) -> String {
    let name = &column.name;
    match (&column.path, flags & 3) {
        (Some(pattern), _) => pattern.to_string(),
        _ if !crate::value::xml::is_name(name) => "()".to_owned(),
        (None, 2) => name.to_string(),
        (None, 3) => format!("@{name}, {name}"),
        (None, _) => format!("@{name}"),
    }
}
