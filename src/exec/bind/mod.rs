//! Resolves the names and types of expressions and queries, and turns them into closures that compute them.
//!
//! Every [`Scope`] at binding has an [`Env`] at run time with the same chain of rows, so a column is two numbers.

mod aggregates;
mod calls;
mod common_tables;
mod conditions;
mod expressions;
mod grouping_sets;
mod joins;
mod modules;
mod ordering;
mod pivot;
mod queries;
mod relation;
mod reuse;
mod sameness;
mod scalar;
mod scope;
mod select;
mod select_list;
mod sequences;
mod session_functions;
mod sources;
mod table_functions;
mod tables;
mod types;
mod windows;

pub use calls::Function;
pub(super) use calls::check_function;
pub(super) use ordering::Limit;
pub(super) use queries::assigns;
pub use relation::Relation;
pub(super) use relation::{Sink, feed};
pub(super) use reuse::Bound;
pub use scalar::Scalar;
pub(super) use scalar::{Test, evaluate_all};
pub(super) use scope::Role;
pub use scope::{Column, Env, Scope};
pub(super) use tables::{Target, columns_of};

use super::names::Home;
use super::{Context, limits};
use crate::broker::DbId;
use crate::sql::ast::{ObjectName, XmlNamespace};
use crate::value::SqlResult;

pub struct Binder<'a> {
    pub cx: &'a Context<'a>,
    /// Those of WITH XMLNAMESPACES.
    pub namespaces: Vec<XmlNamespace>,
    /// Tables carry their row ids, for a statement that will change them.
    pub(super) tracks_rows: bool,
    /// The table that the statement changes, and the permission that this takes.
    pub(super) changes: Option<(ObjectName, &'static str)>,
    /// Inside a view, the view's.
    home: Home,
    ownership_chain: Option<(DbId, i32)>,
    common_tables: Vec<common_tables::CommonTable>,
    views_entered: usize,
    /// Inside EXISTS, where the order of rows does not matter.
    tests_existence: bool,
    /// What it has bound holds on to a table, a function or a trigger's state, which may change.
    looked_beyond_variables: bool,
    /// The outermost scope whose columns have been used. It tells whether a subquery is correlated.
    outermost_used: u32,
    depth: u32,
    deepest: u32,
    nodes: u64,
}

impl<'a> Binder<'a> {
    pub(super) fn new(cx: &'a Context<'a>) -> Binder<'a> {
        Binder {
            cx,
            namespaces: Vec::new(),
            tracks_rows: false,
            changes: None,
            home: cx.home(),
            ownership_chain: cx.ownership_chain(),
            common_tables: Vec::new(),
            views_entered: 0,
            tests_existence: false,
            looked_beyond_variables: false,
            outermost_used: u32::MAX,
            depth: 0,
            deepest: 0,
            nodes: 0,
        }
    }

    /// Binds one node of the tree, which takes `cost` of the native stack.
    fn nested<T>(&mut self, cost: u32, work: impl FnOnce(&mut Self) -> SqlResult<T>) -> SqlResult<T> {
        self.reach_depth(self.depth + cost)?;
        self.depth += cost;
        let result = work(self);
        self.depth -= cost;
        result
    }

    fn reach_depth(&mut self, depth: u32) -> SqlResult<()> {
        self.deepest = self.deepest.max(depth);
        self.nodes += 1;
        limits::check_nodes(self.nodes)?;
        limits::check_depth(self.cx.depth + depth)
    }

    fn line(&self) -> u32 {
        self.cx.session.frame.instruction().map_or(1, |instruction| instruction.span.line)
    }
}
