//! What the server knows of its instances and databases beyond what the broker needs.

use super::databases::History;
use super::disk::{self, Disk};
use super::procedures::{ApplicationLock, Configuration, UserMessage};
use super::security::ServerPermission;
use crate::broker::instance::LogLine;
use crate::broker::{Database, DbId, InstanceId, Map, Name, SessionId, Set, same_name};
use crate::exec::Engine;
use crate::sql::ast::{RecoveryModel, UserAccess};
use crate::value::Guid;

#[derive(Clone, Default)]
pub struct State {
    pub disk: Disk,
    /// Only of the databases in which something differs from the defaults.
    properties: Map<DbId, Properties>,
    hosts: Map<InstanceId, Host>,
    untouched_host: Host,
    /// Log sequence numbers only order backups, so one counter serves the world.
    pub(super) last_lsn: i64,
    /// The master keys that sessions have opened with a password.
    pub(super) open_keys: Set<(DbId, SessionId)>,
    /// The read-only keys of each session's context, in lower case.
    pub(super) fixed_context_keys: Set<(SessionId, String)>,
    pub(super) locks: Vec<ApplicationLock>,
}

#[derive(Clone, Default)]
pub struct Host {
    /// The session of SQL Server Agent.
    pub(super) agent: Option<SessionId>,
    pub history: History,
    pub permissions: Vec<ServerPermission>,
    pub configuration: Configuration,
    /// By number.
    pub messages: Map<i64, UserMessage>,
    /// Newest first.
    pub(super) old_logs: Vec<crate::collections::List<LogLine>>,
}

#[derive(Clone)]
pub struct Properties {
    /// The primary file, the first log file, then any others.
    pub files: Vec<DataFile>,
    pub recovery: RecoveryModel,
    pub access: UserAccess,
    /// The options that have been set and that change nothing but `sys.databases`.
    pub recorded: Map<&'static str, &'static str>,
    /// It is being restored, and can be read meanwhile.
    pub standby: bool,
    /// The session that set SINGLE_USER, which keeps the place until it disconnects.
    pub(super) single_user: Option<SessionId>,
    pub(super) chain: Chain,
}

#[derive(Clone)]
pub struct DataFile {
    /// The logical name.
    pub name: Name,
    pub path: Name,
    pub is_log: bool,
}

/// How a database's backups follow from one another.
#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    /// Shared by all that descends from one CREATE DATABASE. It is drawn at the first backup.
    pub family: Option<Guid>,
    /// The full backup on which a differential one builds.
    pub base: Option<i64>,
    /// Where the next log backup starts, if one can be taken.
    pub log_start: Option<i64>,
    /// The last backup that was taken or restored.
    pub reached: i64,
}

impl DataFile {
    pub(super) fn primary(database: &str) -> DataFile {
        DataFile {
            name: database.into(),
            path: format!("{}{database}.mdf", disk::DATA_FOLDER).into(),
            is_log: false,
        }
    }

    pub(super) fn log(database: &str, folder: &str) -> DataFile {
        DataFile {
            name: format!("{database}_log").into(),
            path: format!("{folder}{database}_log.ldf").into(),
            is_log: true,
        }
    }
}

impl Properties {
    fn initial(database: &Database) -> Properties {
        let is_simple = database.is_system() && !same_name(&database.name, "model");
        Properties {
            files: vec![DataFile::primary(&database.name), DataFile::log(&database.name, disk::DATA_FOLDER)],
            recovery: if is_simple { RecoveryModel::Simple } else { RecoveryModel::Full },
            access: UserAccess::Multi,
            recorded: Map::new(),
            standby: false,
            single_user: None,
            chain: Chain::default(),
        }
    }
}

impl State {
    pub fn host(&self, instance: InstanceId) -> &Host {
        self.hosts.get(&instance).unwrap_or(&self.untouched_host)
    }

    pub(super) fn host_mut(&mut self, instance: InstanceId) -> &mut Host {
        self.hosts.get_or_default(instance)
    }

    /// The session's transaction has ended.
    pub(in crate::exec) fn release_locks(&mut self, session: SessionId) {
        self.locks.retain(|lock| !lock.is_of_transaction(session));
    }

    pub(super) fn changed_properties(&self, db: DbId) -> Option<&Properties> {
        self.properties.get(&db)
    }

    pub(super) fn set_properties(&mut self, db: DbId, properties: Properties) {
        self.properties.insert(db, properties);
    }
}

impl Engine {
    pub fn properties(&self, db: DbId) -> Properties {
        self.server.changed_properties(db).cloned().unwrap_or_else(|| Properties::initial(self.broker.db(db)))
    }

    pub(super) fn change_properties(&mut self, db: DbId, change: impl FnOnce(&mut Properties)) {
        let mut properties = self.properties(db);
        change(&mut properties);
        self.server.set_properties(db, properties);
    }

    /// The database of the instance that has a file at this path.
    pub(super) fn database_with_file(&self, instance: InstanceId, path: &str) -> Option<&Database> {
        let has_it = |database: &&Database| {
            self.properties(database.id).files.iter().any(|file| disk::same_path(&file.path, path))
        };
        self.broker.databases_on(instance).find(has_it)
    }
}
