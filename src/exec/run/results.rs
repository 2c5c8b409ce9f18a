//! Where the rows of a SELECT or RECEIVE go: to the client, to variables or into a table.

use std::rc::Rc;

use crate::exec::bind::{self, Column, Env, Relation, Scalar};
use crate::exec::store::Row;
use crate::exec::{Context, Interrupt, ResultSet, Run};
use crate::sql::ast::{Query, Receive, TableName};
use crate::value::errors::language::NULL_ELIMINATED;

/// A select list, checked against the columns of rows that are yet to come.
pub struct Projection {
    columns: Vec<Column>,
    values: Vec<Scalar>,
    assigns: bool,
    into: Option<TableName>,
}

impl Context<'_> {
    pub(super) fn select(&mut self, query: &Query) -> Run<()> {
        let mut relation = self.bind(|binder, scope| binder.statement_query(query, scope))?;
        if let Some(limit) = self.session.options.row_limit {
            relation = relation.first(limit);
        }
        let select = query.body.first_select();
        if select.is_some_and(|select| select.from.is_some()) {
            self.begin_implicitly();
        }
        if let Some(name) = select.and_then(|select| select.into.as_ref()) {
            return self.select_into(name, &relation);
        }
        if select.is_some_and(|select| bind::assigns(&select.items)) {
            let mut count = 0;
            relation.for_each(self, &Env::ROOT, &mut |_, _| {
                count += 1;
                Ok(true)
            })?;
            self.warn_of_eliminated_nulls();
            self.set_row_count(count);
        } else {
            let rows = relation.collect(self, &Env::ROOT)?;
            self.emit_rows(ResultSet::new(&relation.columns, rows));
        }
        Ok(())
    }

    pub(in crate::exec) fn warn_of_eliminated_nulls(&mut self) {
        if !self.in_function() && std::mem::take(&mut self.null_eliminated) {
            self.inform(NULL_ELIMINATED.error());
        }
    }

    pub fn projection(&mut self, receive: &Receive, source: fn() -> Vec<Column>) -> Run<Rc<Projection>> {
        let projection = self.bind_once(&receive.items, |binder, scope| {
            let (columns, values) = binder.select_list(&receive.items, &scope.with(&source()))?;
            let into = receive.into.clone().map(TableName::Variable);
            Ok(Projection { columns, values, assigns: bind::assigns(&receive.items), into })
        })?;
        if let Some(table) = &projection.into {
            self.insert_rows(table, &[], &Relation::fixed(projection.columns.clone(), Vec::new()))?;
        }
        Ok(projection)
    }

    /// Sets `@@ROWCOUNT` too.
    pub fn deliver<R: AsRef<[crate::value::Value]>>(
        &mut self,
        projection: &Projection,
        rows: Vec<R>,
    ) -> Run<()> {
        let project = |row: &R| {
            bind::evaluate_all(&projection.values, self, &Env::ROOT.with(row.as_ref())).map(Row::from)
        };
        let rows = rows.iter().map(project).collect::<Result<Vec<_>, Interrupt>>()?;
        match &projection.into {
            Some(table) => {
                let count =
                    self.insert_rows(table, &[], &Relation::fixed(projection.columns.clone(), rows))?;
                self.rows_affected(count);
            }
            None if projection.assigns => self.set_row_count(rows.len()),
            None => self.emit_rows(ResultSet::new(&projection.columns, rows)),
        }
        Ok(())
    }
}
