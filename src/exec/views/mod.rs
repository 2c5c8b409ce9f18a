//! System views, queues read as tables, and metadata functions.

mod absent;
mod activity;
mod columns;
mod compatibility;
mod conversations;
mod databases;
mod files;
mod functions;
mod layout;
mod locking;
mod metadata;
mod objects;
mod properties;
mod security;
mod services;
mod sessions;
mod settings;
mod storage;

pub(super) use conversations::count_groups;
pub use conversations::{queue_columns, queue_row};
pub(super) use functions::table_function;
pub(super) use metadata::FUNCTIONS;
pub use security::sid_bytes;

use layout::{Cell, Origin, Source, View};
pub use layout::{Rows, columns as columns_from};

use super::{Column, Context, Env, Relation, Run, Scalar, bind};
use crate::broker::{DbId, QueueRef};
use crate::sql::ast::{Hints, ObjectName, Statement, StatementKind};
use crate::value::{SqlError, SqlResult, Value};

/// Every real view whose name starts with one of these is simulated, so any other such name is a mistake.
const COMPLETE_FAMILIES: [&str; 6] =
    ["service", "conversation", "transmission", "dm_broker", "queue", "route"];

/// Tables of msdb that belong to features other than Service Broker start with one of these.
const MSDB_FAMILIES: [&str; 6] = ["sys", "backup", "restore", "log_shipping", "logmark", "suspect_pages"];

fn all_views() -> impl Iterator<Item = &'static View> {
    let areas = [
        conversations::VIEWS,
        services::VIEWS,
        activity::VIEWS,
        databases::VIEWS,
        files::VIEWS,
        objects::VIEWS,
        columns::VIEWS,
        storage::VIEWS,
        security::VIEWS,
        sessions::VIEWS,
        settings::VIEWS,
        compatibility::VIEWS,
        absent::VIEWS,
    ];
    areas.into_iter().flatten()
}

/// The views that every database has, with their object ids. Assumption: only the sign of an id is a server's.
fn numbered_views() -> impl Iterator<Item = (i32, &'static View)> {
    all_views()
        .zip(1..)
        .filter(|(view, _)| view.is_in_every_database())
        .map(|(view, number)| (-100 - number, view))
}

/// The name of each view, and its columns for [`columns_from`].
pub fn declared() -> impl Iterator<Item = (&'static str, &'static str)> {
    all_views().map(|view| (view.name, view.columns))
}

fn is(written: &str, known: &str) -> bool {
    written.eq_ignore_ascii_case(known)
}

fn starts_with_any(name: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.get(..prefix.len()).is_some_and(|start| is(start, prefix)))
}

/// Without a `database`, a view that only one database has is found too.
fn find(database: Option<&str>, name: &ObjectName) -> Option<&'static View> {
    let schema = name.schema.as_deref().unwrap_or("dbo");
    all_views().find(|view| {
        let mut parts = view.name.rsplit('.');
        let (own_name, own_schema) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let is_old_style = own_name.starts_with("sys") && is(schema, "dbo");
        is(&name.name, own_name)
            && (is(schema, own_schema) || is_old_style)
            && parts.next().zip(database).is_none_or(|(own, database)| is(database, own))
    })
}

/// The system view of this name in `db`. It is asked for after the user's own objects.
///
/// `sought` may say what a column of the view will have to equal, so that other conversations need not be read.
pub(super) fn system_view(
    cx: &Context,
    db: DbId,
    name: &ObjectName,
    hints: Hints,
    sought: &mut dyn FnMut(Column) -> Option<Scalar>,
) -> Option<SqlResult<Relation>> {
    let database = &cx.engine.broker.db(db).name;
    let Some(view) = find(Some(database), name) else {
        return not_simulated(&ObjectName { database: Some(database.clone()), ..name.clone() })
            .map(|_| Err(SqlError::not_simulated(name.to_string())));
    };
    let columns = columns_of(view);
    let handle = match view.origin {
        Origin::Unmeasured => return Some(Ok(unmeasured(view))),
        Origin::Conversations(_) if &*columns[0].name == "conversation_handle" => sought(columns[0].clone()),
        _ => None,
    };
    Some(Ok(Relation::new(columns, move |cx, env, sink| {
        let handle = handle.as_ref().map(|handle| handle.evaluate(cx, env)).transpose()?;
        produce(cx, db, view, hints, handle, sink)
    })))
}

fn columns_of(view: &View) -> Vec<Column> {
    let partial_view = view.is_partial().then_some(view.name);
    layout::columns(view.columns).into_iter().map(|column| Column { partial_view, ..column }).collect()
}

/// A join may read it many times, and the remark comes once.
fn unmeasured(view: &'static View) -> Relation {
    let has_remarked = std::cell::Cell::new(false);
    Relation::new(columns_of(view), move |cx, _, _| {
        if !has_remarked.replace(true) {
            cx.remark(format!(
                "{} is empty: the simulator measures neither performance nor storage.",
                view.name
            ));
        }
        Ok(true)
    })
}

fn produce(
    cx: &mut Context,
    db: DbId,
    view: &View,
    hints: Hints,
    handle: Option<Value>,
    sink: bind::Sink,
) -> Run<bool> {
    let mut rows = Rows::new(view.columns);
    match view.origin {
        Origin::State(fill) => fill(&Source { cx, database: cx.engine.broker.db(db) }, &mut rows),
        Origin::Conversations(fill) => {
            let database = locking::read(cx, db, None, &view.name.into(), hints)?;
            let endpoints: &mut dyn Iterator<Item = _> = match handle {
                None => &mut database.oldest_first(),
                Some(Value::Guid(handle)) => &mut database.endpoints.get(&handle).into_iter(),
                Some(_) => &mut None.into_iter(),
            };
            for endpoint in endpoints {
                fill(&database, endpoint, &mut rows);
                cx.spend(1 + rows.work())?;
                if !bind::feed(cx, rows.rows.drain(..), sink)? {
                    return Ok(false);
                }
            }
        }
        Origin::Unmeasured => {}
        Origin::Query(text) => {
            let outer = std::mem::replace(&mut cx.session.db, db);
            let result = add_selected(cx, text, &mut rows);
            cx.session.db = outer;
            result?;
        }
    }
    cx.spend(rows.work())?;
    bind::feed(cx, rows.rows, sink)
}

pub(super) fn add_selected(cx: &mut Context, text: &str, rows: &mut Rows) -> Run<()> {
    for row in select(cx, text)?.collect(cx, &Env::ROOT)? {
        rows.add(&row.iter().map(|value| value as &dyn Cell).collect::<Vec<_>>());
    }
    Ok(())
}

fn select(cx: &Context, text: &str) -> Run<Relation> {
    match crate::sql::parse_batch(text).map_err(|failure| failure.error)?.as_slice() {
        [Statement { kind: StatementKind::Select(query), .. }] => {
            cx.bind(|binder, scope| binder.query(query, scope))
        }
        _ => Err(SqlError::simulator("A system view must be one SELECT.").into()),
    }
}

/// Unless the rows are wanted `in_order`, the first comes at once, however long the queue is.
pub(super) fn queue(cx: &Context, queue: QueueRef, hints: Hints, in_order: bool) -> SqlResult<Relation> {
    let name = cx.engine.broker.db(queue.db).queue_name(queue.id);
    Ok(Relation::new(queue_columns(), move |cx, _, sink| {
        let (database, session) = (locking::read(cx, queue.db, Some(queue.id), &name, hints)?, cx.id());
        let messages: Box<dyn Iterator<Item = _>> = match in_order {
            true => {
                let sorted = database.queue_rows(queue.id);
                cx.spend(4 * sorted.len())?;
                Box::new(sorted.into_iter())
            }
            false => Box::new(database.unordered_queue_rows(queue.id)),
        };
        let messages = messages.filter(|row| !hints.read_past || row.message.is_visible_to(session));
        bind::feed(cx, messages.map(queue_row), sink)
    }))
}

/// The refusal for a system view or table-valued function that a real server has and this one does not.
pub(super) fn not_simulated(name: &ObjectName) -> Option<SqlError> {
    let is_real = match name.schema.as_deref().unwrap_or("dbo") {
        _ if find(None, name).is_some() || functions::exists(name) => false,
        schema if is(schema, "sys") => !starts_with_any(&name.name, &COMPLETE_FAMILIES),
        schema if is(schema, "dbo") => {
            compatibility::MISSING.split(' ').any(|known| is(&name.name, known))
                || name.database.as_deref().is_some_and(|database| is(database, "msdb"))
                    && starts_with_any(&name.name, &MSDB_FAMILIES)
        }
        schema => is(schema, "INFORMATION_SCHEMA"),
    };
    is_real.then(|| SqlError::not_simulated(name.to_string()))
}

#[cfg(test)]
mod tests {
    use crate::broker::Broker;
    use crate::exec::Engine;

    #[test]
    fn every_view_can_be_read_and_has_its_declared_columns() {
        let engine = Engine::new(0);
        let msdb = engine.broker.instance(Broker::FIRST_INSTANCE).msdb;
        for view in super::all_views() {
            let results = engine.query(msdb, &format!("SELECT * FROM {}", view.name));
            let results = results.unwrap_or_else(|error| panic!("{}: {}", view.name, error.text));
            let declared = view.columns.split(", ").count() - usize::from(view.is_partial());
            assert_eq!(results[0].columns.len(), declared, "{}", view.name);
        }
    }
}
