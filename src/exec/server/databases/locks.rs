//! Who may be in a database, and getting one to oneself. Every session holds a shared lock on the database it is in.

use crate::broker::database::Availability;
use crate::broker::{DbId, Millis, SECOND, SessionId};
use crate::exec::run::Mark;
use crate::exec::{Context, Engine, Run, Wait};
use crate::sql::ast::{Termination, UserAccess};
use crate::value::errors::databases::*;
use crate::value::{SqlError, SqlResult};

/// How long a RESTORE waits for others to leave. Assumption: DROP, a detach and a rename wait as long.
const PATIENCE: Millis = 20 * SECOND;

/// The sessions that keep `session` from having the database to itself.
pub fn blockers(engine: &Engine, session: SessionId, db: DbId) -> Vec<SessionId> {
    let holder = engine.server.changed_properties(db).and_then(|properties| properties.single_user);
    let holder = holder.filter(|holder| {
        engine.session(*holder).is_some() && engine.users_of(db).all(|user| user != *holder)
    });
    engine.users_of(db).chain(holder).filter(|user| *user != session).collect()
}

/// Whether the session may enter the database, by USE or by a three-part name.
pub fn check_usable(cx: &Context, db: DbId) -> SqlResult<()> {
    let (database, properties) = (cx.engine.broker.db(db), cx.engine.server.changed_properties(db));
    let (access, standby) =
        properties.map_or((UserAccess::Multi, false), |properties| (properties.access, properties.standby));
    match (database.availability, access) {
        (Availability::Offline, _) => Err(OFFLINE.with(&[&database.name]).state(4)),
        (Availability::Restoring, _) if !standby => Err(BEING_RESTORED.with(&[&database.name]).state(2)),
        (_, UserAccess::Single) if cx.is_shut_out(db) => Err(SINGLE_USER_TAKEN.with(&[&database.name])),
        (_, UserAccess::Restricted) if !cx.may_manage(db) => Err(RESTRICTED.with(&[&database.name])),
        _ => Ok(()),
    }
}

/// An activated procedure starts inside its database, but cannot take the place of a single user.
pub fn check_reader_fits(cx: &Context) -> SqlResult<()> {
    let is_single = cx
        .engine
        .server
        .changed_properties(cx.db())
        .is_some_and(|properties| properties.access == UserAccess::Single);
    if is_single && !blockers(cx.engine, cx.id(), cx.db()).is_empty() {
        return Err(SINGLE_USER_TAKEN.with(&[&cx.engine.broker.db(cx.db()).name]));
    }
    Ok(())
}

/// Refuses the statement that has just run if it changed a database that can only be read.
pub fn check_writes(cx: &Context, since: Mark) -> SqlResult<()> {
    let mut unwritable =
        cx.engine.broker.databases_on(cx.instance()).filter(|database| !database.is_writable());
    match unwritable.find(|database| cx.engine.has_changed(cx.id(), database.id, since)) {
        Some(database) => Err(READ_ONLY.with(&[&database.name])),
        None => Ok(()),
    }
}

impl Context<'_> {
    /// Whether the database takes a single user, and that is someone else.
    pub(super) fn is_shut_out(&self, db: DbId) -> bool {
        let properties = self.engine.properties(db);
        let is_inside = self.session.is_in(db) || properties.single_user == Some(self.id());
        properties.access == UserAccess::Single
            && !is_inside
            && !blockers(self.engine, self.id(), db).is_empty()
    }

    /// Waits a while for the others to leave, and then fails with `refusal`.
    pub(super) fn wait_for_database(&mut self, db: DbId, refusal: SqlError) -> Run<()> {
        if blockers(self.engine, self.id(), db).is_empty() {
            return Ok(());
        }
        self.wait_at_most(PATIENCE, Wait::Exclusive { db })?;
        Err(refusal.into())
    }

    /// Gets the database to itself as the termination clause of ALTER DATABASE says.
    pub(super) fn take_database(&mut self, db: DbId, termination: Termination) -> Run<()> {
        let others = blockers(self.engine, self.id(), db);
        match termination {
            _ if others.is_empty() => return Ok(()),
            Termination::Wait => return Err(Wait::Exclusive { db }.into()),
            Termination::NoWait => {
                return Err(OTHERS_ARE_USING.with(&[&self.engine.broker.db(db).name]).state(2).into());
            }
            Termination::RollbackAfter(seconds) => {
                self.wait_at_most(Millis::from(seconds) * SECOND, Wait::Exclusive { db })?
            }
        }
        // Assumption: progress is reported at the start and at the end.
        self.inform(ROLLING_BACK_OTHERS.with(&[&0]));
        for other in others {
            self.engine.evict(other);
        }
        self.inform(ROLLING_BACK_OTHERS.with(&[&100]));
        Ok(())
    }
}
