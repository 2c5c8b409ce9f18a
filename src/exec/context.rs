//! What a running statement can see and do.

use std::rc::Rc;

use super::session::Caught;
use super::{
    Binder, Engine, Env, Interrupt, Location, Output, OutputKind, ResultSet, Run, Scope, Session, limits,
};
use crate::broker::{DbId, InstanceId, Millis, SessionId};
use crate::sql::ast::Expr;
use crate::value::errors::language::STATEMENT_TERMINATED;
use crate::value::{SqlError, SqlResult, SqlType, Value};

pub struct Context<'a> {
    pub engine: &'a mut Engine,
    /// Not among the engine's sessions meanwhile.
    pub session: &'a mut Session,
    /// What `@@ROWCOUNT` and `@@ERROR` will be once the statement has ended.
    pub(super) row_count: i64,
    pub(super) error_number: i32,
    pub(super) work: u64,
    /// Of operands, each too little to be counted as work on its own.
    pub(super) bytes_read: u64,
    pub(super) depth: u32,
    /// An aggregate has skipped a NULL.
    pub(super) null_eliminated: bool,
    /// Where the statement's error counts as raised, if not in the statement itself.
    pub(super) raised_at: Option<(u32, Option<Rc<str>>)>,
}

impl<'a> Context<'a> {
    pub(super) fn new(engine: &'a mut Engine, session: &'a mut Session) -> Context<'a> {
        Context {
            engine,
            session,
            row_count: 0,
            error_number: 0,
            work: 0,
            bytes_read: 0,
            depth: 0,
            null_eliminated: false,
            raised_at: None,
        }
    }

    pub fn id(&self) -> SessionId {
        self.session.id
    }

    pub fn db(&self) -> DbId {
        self.session.db
    }

    pub fn instance(&self) -> InstanceId {
        self.session.instance
    }

    pub fn now(&self) -> Millis {
        self.engine.broker.now()
    }

    /// When this statement was first tried.
    pub fn started(&self) -> Millis {
        self.session.started.unwrap_or(self.now())
    }

    pub fn in_transaction(&self) -> bool {
        self.session.transaction.count > 0
    }

    /// Every session of every instance, this one first.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        std::iter::once(&*self.session).chain(self.engine.sessions())
    }

    /// Counts work towards the statement's limit.
    pub fn spend(&mut self, work: usize) -> SqlResult<()> {
        self.work += work as u64 + self.bytes_read / limits::BYTES_READ_PER_WORK;
        self.bytes_read %= limits::BYTES_READ_PER_WORK;
        self.engine.allowance.check(self.work)
    }

    /// Runs something that takes `cost` of the native stack.
    pub(super) fn deeper<T>(&mut self, cost: u32, work: impl FnOnce(&mut Self) -> Run<T>) -> Run<T> {
        limits::check_depth(self.depth + cost)?;
        self.depth += cost;
        let result = work(self);
        self.depth -= cost;
        result
    }

    /// Resolves names and types. What fails here is a compile error.
    pub fn bind<T>(&self, work: impl FnOnce(&mut Binder, &Scope) -> SqlResult<T>) -> Run<T> {
        work(&mut Binder::new(self), &Scope::ROOT).map_err(Interrupt::invalid)
    }

    pub fn evaluate(&mut self, expression: &Expr) -> Run<(SqlType, Value)> {
        let scalar = self.bind(|binder, scope| binder.scalar(expression, scope))?;
        Ok((scalar.sql_type, scalar.evaluate(self, &Env::ROOT)?))
    }

    /// With an implicit conversion.
    pub fn evaluate_as(&mut self, expression: &Expr, sql_type: SqlType) -> Run<Value> {
        self.bind(|binder, scope| binder.scalar(expression, scope)?.converted(sql_type))?
            .evaluate(self, &Env::ROOT)
    }

    pub fn variable(&self, name: &str) -> Run<(SqlType, Value)> {
        let (_, sql_type, value) = self.session.frame.variables.scalar(name).map_err(Interrupt::invalid)?;
        Ok((sql_type, value.clone()))
    }

    /// Converts `value`, of type `from`, to the variable's type.
    pub fn assign(&mut self, name: &str, from: SqlType, value: Value) -> Run<()> {
        let (slot, to, _) = self.session.frame.variables.scalar(name).map_err(Interrupt::invalid)?;
        from.check_implicit(to).map_err(Interrupt::invalid)?;
        self.session.frame.variables.set(slot, value.cast(from, to)?)?;
        Ok(())
    }

    pub fn set_row_count(&mut self, count: usize) {
        self.row_count = count as i64;
    }

    /// Sets `@@ROWCOUNT`, and tells the client unless NOCOUNT is on.
    pub fn rows_affected(&mut self, count: usize) {
        self.set_row_count(count);
        self.warn_of_eliminated_nulls();
        if !self.session.options.no_count && !self.in_function() && self.capturing().is_none() {
            self.emit(OutputKind::RowsAffected(count as i64));
        }
    }

    /// Sends a result set to the client, or to the INSERT ... EXEC that is waiting for it.
    pub fn emit_rows(&mut self, result: ResultSet) {
        let count = result.rows.len();
        self.send_rows(result);
        self.rows_affected(count);
    }

    pub(super) fn send_rows(&mut self, result: ResultSet) {
        match self.capturing() {
            Some(captured) => captured.push(result),
            None => self.emit(OutputKind::Rows(result)),
        }
    }

    pub fn print(&mut self, text: &str) {
        self.emit(OutputKind::Print(text.into()));
    }

    /// Sends a message that is no failure.
    pub fn inform(&mut self, message: SqlError) {
        let message = self.place(message);
        self.report(message);
    }

    /// Says, in the simulator's own voice, where a statement has done less than a server would.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.inform(SqlError::simulator(text).level(0));
    }

    /// Sends an error that comes before the one with which the statement fails. A CATCH block sees only the last.
    pub fn precede(&mut self, error: SqlError) {
        if !self.in_try() {
            self.inform(error);
        }
    }

    pub(super) fn place(&mut self, error: SqlError) -> Caught {
        let line = self.session.frame.instruction().map_or(0, |instruction| instruction.span.line);
        let (line, procedure) = self.raised_at.take().unwrap_or((line, self.session.module_name().cloned()));
        Caught { error, line, procedure }
    }

    pub(super) fn report(&mut self, caught: Caught) {
        self.report_at(caught, self.session.location());
    }

    pub(super) fn report_at(
        &mut self,
        Caught { error, line, procedure }: Caught,
        location: Option<Location>,
    ) {
        if error.level > 10 {
            self.session.failed = true;
            self.engine.broker.note_reader_error(self.session.id, &error);
        }
        self.emit_at(OutputKind::Error { error, line, procedure }, location);
    }

    pub(super) fn report_termination(&mut self) {
        self.inform(STATEMENT_TERMINATED.error().state(0));
    }

    fn emit(&mut self, kind: OutputKind) {
        self.emit_at(kind, self.session.location());
    }

    fn emit_at(&mut self, kind: OutputKind, location: Option<Location>) {
        if self.session.reader.is_some() {
            self.log_reader_output(&kind, location);
        } else {
            self.engine.output.push(Output {
                session: self.id(),
                session_name: self.session.name.clone(),
                location,
                kind,
            });
        }
    }
}
