//! What opens when something on the map is chosen.

use super::picture::{Countdown, LISTED_DIALOGS, Picture, SessionView};
use crate::broker::{Broker, DbId, Fact, Input, Place, Record};
use crate::explain::doctor::Finding;
use crate::fact;
use crate::sql::quote_string;
use crate::value::Guid;

/// A query that would show the thing on a real server.
pub struct Query {
    pub database: DbId,
    pub text: String,
}

pub struct Details {
    /// What kind of thing it is. It chooses the heading and the definition.
    pub kind: &'static str,
    pub name: String,
    /// How it stands, a sentence each.
    pub state: Vec<Fact>,
    /// The things inside it, which open in turn.
    pub parts: Vec<(Place, Fact)>,
    pub queries: Vec<Query>,
    /// For a dialog.
    pub conversation: Option<Guid>,
}

impl Details {
    fn new(kind: &'static str, name: &str) -> Details {
        Details {
            kind,
            name: name.to_owned(),
            state: Vec::new(),
            parts: Vec::new(),
            queries: Vec::new(),
            conversation: None,
        }
    }

    fn stating(mut self, facts: impl IntoIterator<Item = Fact>) -> Details {
        self.state.extend(facts);
        self
    }

    fn holding(mut self, parts: impl Iterator<Item = (Place, Fact)>) -> Details {
        self.parts.extend(parts);
        self
    }

    fn shown_by(mut self, database: DbId, columns: &str, source: &str) -> Details {
        self.queries.push(Query { database, text: format!("SELECT {columns}\nFROM {source};") });
        self
    }

    /// `None` if the place does not exist at this moment.
    pub fn of(place: &Place, picture: &Picture, broker: &Broker) -> Option<Details> {
        match place {
            Place::Instance(_) | Place::Listener(_) | Place::Link(..) | Place::File(_) => {
                outside_databases(place, picture, broker)
            }
            Place::Session(id) => Some(session(picture.session(*id)?, picture)),
            _ => in_database(place, picture, broker),
        }
    }
}

fn outside_databases(place: &Place, picture: &Picture, broker: &Broker) -> Option<Details> {
    Some(match place {
        Place::Instance(id) => {
            let instance = picture.instance(*id)?;
            let databases = instance.databases.iter().chain(&instance.hidden);
            Details::new("instance", &instance.name)
                .stating([fact!("state-instance", running = instance.running, agent = instance.agent)])
                .holding(databases.map(|database| {
                    (Place::Database(database.id), fact!("part-database", name = &database.name))
                }))
        }
        Place::Listener(id) => {
            let instance = picture.instance(*id)?;
            Details::new("endpoint", &instance.name).shown_by(
                broker.instance(*id).master,
                "name, state_desc, connection_auth_desc, is_message_forwarding_enabled",
                "sys.service_broker_endpoints",
            )
        }
        Place::Link(a, b) => {
            let link = picture.link(*a, *b)?;
            let name = format!("{} – {}", picture.instance(*a)?.name, picture.instance(*b)?.name);
            let state = fact!(
                "state-link",
                up = link.up,
                loss = link.loss,
                latency = link.latency,
                packets = link.packets.len()
            );
            Details::new("link", &name).stating([state])
        }
        Place::File(path) => {
            let file = picture.file(path)?;
            Details::new(if file.is_backup { "backup" } else { "detached" }, path).stating([fact!(
                "state-file",
                database = &file.database,
                id = file.identifier.guid
            )])
        }
        _ => return None,
    })
}

fn session(session: &SessionView, picture: &Picture) -> Details {
    let details = Details::new(if session.reads.is_some() { "reader" } else { "session" }, &session.name)
        .stating([fact!(
            "state-session",
            spid = session.spid.to_string(),
            database = picture.whereabouts(session),
            transaction = session.in_transaction
        )])
        .stating(session.holds_lock.then(|| fact!("state-holds-lock")))
        .stating(session.waits_for.clone());
    match session.reads {
        Some(_) => details.shown_by(
            session.database,
            "spid, procedure_name, execute_as",
            &format!("sys.dm_broker_activated_tasks\nWHERE spid = {}", session.spid),
        ),
        None => details,
    }
}

const ROUTE_COLUMNS: &str = "name, remote_service_name, broker_instance, address, mirror_address, lifetime";

fn in_database(place: &Place, picture: &Picture, broker: &Broker) -> Option<Details> {
    let database = picture.database_at(place)?;
    let id = database.id;
    let named = |view: &str, name: &str| format!("{view}\nWHERE name = {}", quote_string(name));
    Some(match place {
        Place::Queue(at) => {
            let queue = picture.queue(*at)?;
            Details::new("queue", &queue.name)
                .stating([fact!("state-queue", unread = queue.unread, on = queue.on)])
                .stating((!queue.services.is_empty()).then(|| fact!("state-services", count = queue.services.len(), services = queue.services.clone())))
                .stating(queue.countdown.map(Countdown::sentence))
                .shown_by(id, "TOP (20) CAST(message_body AS nvarchar(max)) AS body, message_type_name, status, conversation_group_id", &format!("{} WITH (NOLOCK)", queue.quoted_name()))
                .shown_by(
                    id,
                    "is_receive_enabled, is_activation_enabled, activation_procedure, max_readers",
                    &format!("sys.service_queues\nWHERE object_id = {}", at.id),
                )
                .shown_by(
                    id,
                    "state, tasks_waiting, last_activated_time, last_empty_rowset_time",
                    &format!("sys.dm_broker_queue_monitors\nWHERE database_id = DB_ID() AND queue_id = {}", at.id),
                )
        }
        Place::Outbox(_) => Details::new("outbox", &database.full_name)
            .stating([fact!("state-outbox", unsent = broker.db(id).unsent())])
            .stating(database.next_retry.map(Countdown::sentence))
            .shown_by(
                id,
                "TOP (20) transmission_status, to_service_name, message_sequence_number",
                "sys.transmission_queue",
            ),
        Place::Route(_, name) => {
            database.routes.iter().find(|route| route.name == *name)?;
            Details::new("route", name).shown_by(id, ROUTE_COLUMNS, &named("sys.routes", name))
        }
        Place::Routes(_) => {
            Details::new("routes", &database.full_name)
                .holding(database.routes.iter().map(|route| {
                    (Place::Route(id, route.name.clone()), fact!("part-route", name = &route.name))
                }))
                .shown_by(id, ROUTE_COLUMNS, "sys.routes")
        }
        Place::Dialog(_, Guid::ZERO) => {
            let endpoints = broker.db(id).listed_endpoints();
            let parts = endpoints.iter().rev().take(LISTED_DIALOGS).map(|endpoint| {
                let (near, far, state) =
                    (&endpoint.service.name, &endpoint.far_service, endpoint.state().code());
                (
                    Place::Dialog(id, endpoint.handle),
                    fact!("part-dialog", id = endpoint.conversation, near = near, far = far, state = state),
                )
            });
            Details::new("dialogs", &database.full_name)
                .stating([fact!("state-dialogs", count = endpoints.len(), listed = database.dialogs.len())])
                .holding(parts)
        }
        Place::Dialog(_, handle) => {
            let endpoint = broker.db(id).endpoints.get(handle).filter(|endpoint| !endpoint.is_gone())?;
            let (near, far) = (&endpoint.service.name, &endpoint.far_service);
            Details { conversation: Some(endpoint.conversation), ..Details::new("dialog", &crate::explain::alias(endpoint.conversation)) }
                .stating([fact!("state-dialog", initiator = endpoint.is_initiator, near = near, far = far, state = endpoint.state().code())])
                .shown_by(
                    id,
                    "conversation_id, conversation_group_id, state_desc, far_service, far_broker_instance, send_sequence, receive_sequence",
                    &format!("sys.conversation_endpoints\nWHERE conversation_handle = '{handle}'"),
                )
        }
        _ => {
            let queues = database
                .queues
                .iter()
                .map(|queue| (Place::Queue(queue.at), fact!("part-queue", name = &queue.name)));
            let others = [
                (Place::Outbox(id), "map-outbox"),
                (Place::Dialog(id, Guid::ZERO), "map-dialogs"),
                (Place::Routes(id), "map-routes"),
            ];
            Details::new("database", &database.full_name)
                .stating([fact!("state-database", id = database.identifier.guid, enabled = database.enabled)])
                .stating(
                    (!database.twins.is_empty())
                        .then(|| fact!("state-twins", twins = Input::List(database.twins.clone()))),
                )
                .holding(others.into_iter().map(|(place, key)| (place, fact!(key))))
                .holding(queues)
                .shown_by(
                    broker.instance(database.instance).master,
                    "service_broker_guid, is_broker_enabled, is_trustworthy_on, state_desc",
                    &named("sys.databases", &database.name),
                )
        }
    })
}

/// Whether `inner` is `outer` or lies within it.
pub fn lies_in(inner: &Place, outer: &Place) -> bool {
    match (inner, outer) {
        (Place::Link(a, b), Place::Link(c, d)) => (a, b) == (c, d) || (a, b) == (d, c),
        (Place::Dialog(db, _), Place::Dialog(of, Guid::ZERO)) | (Place::Route(db, _), Place::Routes(of)) => {
            db == of
        }
        (
            Place::Routes(db) | Place::Route(db, _) | Place::Outbox(db) | Place::Dialog(db, _),
            Place::Database(of),
        ) => db == of,
        (Place::Queue(queue), Place::Database(of)) => queue.db == *of,
        _ => inner == outer,
    }
}

/// Whether the record belongs to the history of `place`.
pub fn concerns(record: &Record, place: &Place, broker: &Broker) -> bool {
    if let Place::Dialog(db, handle) = place
        && let Some(endpoint) = broker.database(*db).and_then(|database| database.endpoints.get(handle))
    {
        return record.conversation == Some(endpoint.conversation);
    }
    let travelled = record.movement.iter().flat_map(|movement| [&movement.from, &movement.to]);
    let routes = record
        .checks
        .iter()
        .map(|check| &check.looks_at)
        .filter(|place| matches!(place, Place::Route(..) | Place::Listener(_)));
    travelled.chain(routes).chain([&record.subject]).any(|other| lies_in(other, place))
}

pub fn bears_on(finding: &Finding, place: &Place) -> bool {
    finding.places.iter().any(|found| match (found, place) {
        (Place::Dialog(db, _), Place::Outbox(of)) | (Place::Outbox(db), Place::Dialog(of, _)) => db == of,
        _ => lies_in(place, found),
    })
}

/// The answer to "why?" about a place that none of the doctor's `findings` bears on.
pub fn why_not(place: &Place, picture: &Picture, findings: usize) -> Fact {
    let Place::Queue(at) = place else { return fact!("why-awaits-acknowledgement", findings = findings) };
    match picture.queue(*at) {
        Some(queue) if queue.procedure.is_none() && queue.notifications.is_empty() => {
            fact!("why-no-activation")
        }
        Some(queue) if queue.unread == 0 => fact!("why-empty"),
        _ => fact!("why-see-decision"),
    }
}
