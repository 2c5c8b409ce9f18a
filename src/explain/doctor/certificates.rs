//! Certificates: those that secure a dialog, and those with which instances identify themselves.

use super::Finding;
use super::journey::Journey;
use super::network::ENDPOINTS;
use super::script::{Script, query_in, query_on, unused_name};
use super::security::provide_master_key;
use crate::broker::instance::{Authentication, Listener};
use crate::broker::obstacle::{HandshakeProblem, Obstacle};
use crate::broker::principals::{Certificate, DBO, PrivateKey};
use crate::broker::{Broker, Database, Fact, Instance, Place};
use crate::exec::Engine;
use crate::fact;
use crate::sql::{quote_name, quote_string};
use crate::value::Guid;

const CERTIFICATES: &str = "SELECT name, USER_NAME(principal_id) AS owner, start_date, expiry_date,
    pvt_key_encryption_type_desc, is_active_for_begin_dialog FROM sys.certificates";

/// A certificate on its way from the database that has its private key to one that should know it.
struct Introduction<'a> {
    engine: &'a Engine,
    from: &'a Database,
    to: &'a Database,
    /// `None` if it has yet to be made.
    existing: Option<&'a Certificate>,
    /// Its name in `from`.
    name: String,
}

fn certificates_of(database: &Database, user: i32) -> impl Iterator<Item = &Certificate> {
    database.definitions.principals.certificates.iter().filter(move |certificate| certificate.owner == user)
}

fn certificate_names(database: &Database) -> impl Iterator<Item = &str> {
    database.definitions.principals.certificates.iter().map(|certificate| &*certificate.name)
}

fn service_owner(database: &Database, service: &str) -> i32 {
    database.definitions.service(service).map_or(DBO, |service| service.owner)
}

/// The user's certificate with which it can prove who it is.
fn signing_certificate<'a>(broker: &Broker, database: &'a Database, user: i32) -> Option<&'a Certificate> {
    certificates_of(database, user)
        .filter(|certificate| broker.can_sign(certificate))
        .max_by_key(|certificate| certificate.expires)
}

impl<'a> Introduction<'a> {
    fn new(
        engine: &'a Engine,
        from: &'a Database,
        to: &'a Database,
        existing: Option<&'a Certificate>,
    ) -> Self {
        let fresh = || unused_name(&from.full_name, certificate_names(from).chain(certificate_names(to)));
        let name = existing.map_or_else(fresh, |certificate| certificate.name.to_string());
        Introduction { engine, from, to, existing, name }
    }

    fn create(&self, script: Script<'a>, owner: i32) -> Script<'a> {
        if self.existing.is_some() {
            return script;
        }
        script.inside(self.from.id).line(format!(
            "CREATE CERTIFICATE {} AUTHORIZATION {} WITH SUBJECT = {};",
            quote_name(&self.name),
            quote_name(&self.from.definitions.principals.name_of(owner)),
            quote_string(&self.name)
        ))
    }

    /// The copy that `to` already has.
    fn known(&self) -> Option<&'a Certificate> {
        self.to.definitions.principals.certificate_with(self.existing?.thumbprint)
    }

    fn name_there(&self) -> String {
        let fresh = || unused_name(&self.name, certificate_names(self.to));
        self.known().map_or_else(fresh, |known| known.name.to_string())
    }

    /// Leaves the script in `to`, where the certificate then belongs to `user`.
    fn hand_over(&self, script: Script<'a>, user: &str) -> Script<'a> {
        let (name, owner) = (quote_name(&self.name_there()), quote_name(user));
        let principals = &self.to.definitions.principals;
        let create_user =
            principals.user_named(user).is_none().then(|| format!("CREATE USER {owner} WITHOUT LOGIN;"));
        if self.from.id == self.to.id {
            return script.inside(self.to.id);
        }
        if let Some(known) = self.known() {
            let moves = *principals.name_of(known.owner) != *user;
            let adopt = moves.then(|| format!("ALTER AUTHORIZATION ON CERTIFICATE::{name} TO {owner};"));
            return script.inside(self.to.id).lines(create_user).lines(adopt);
        }
        // BACKUP CERTIFICATE does not overwrite a file.
        let taken = self
            .engine
            .server
            .disk
            .files()
            .filter_map(|file| file.path.rsplit('\\').next()?.split('.').next());
        let file = format!("C:\\certificates\\{}.cer", unused_name(&self.name, taken));
        let file = quote_string(&file);
        script
            .inside(self.from.id)
            .line(format!("BACKUP CERTIFICATE {} TO FILE = {file};", quote_name(&self.name)))
            .inside(self.to.id)
            .lines(create_user)
            .line(format!("CREATE CERTIFICATE {name} AUTHORIZATION {owner} FROM FILE = {file};"))
    }

    /// The user in `to` who stands for `owner`: the one who has any of its certificates, or else a new one.
    fn proxy_for(&self, owner: i32) -> String {
        let principals = &self.to.definitions.principals;
        let mut copies =
            certificates_of(self.from, owner).filter_map(|own| principals.certificate_with(own.thumbprint));
        let fresh = || unused_name(&self.from.full_name, principals.users.iter().map(|user| &*user.name));
        copies.next().map_or_else(fresh, |copy| principals.name_of(copy.owner).to_string())
    }
}

impl<'a> Journey<'a> {
    fn far_side(&self) -> Option<&'a Database> {
        self.destination().or_else(|| self.addressee(self.sender))
    }

    /// Gives the sending database the certificate of the target service's owner. The result names its user there.
    fn introduce_target(&self, script: Script<'a>, user: Option<i32>) -> Option<(Script<'a>, String)> {
        let target = self.far_side()?;
        let owner = service_owner(target, &self.sent.to_service);
        let certificate = signing_certificate(self.broker, target, owner);
        let introduction = Introduction::new(self.engine, target, self.sender, certificate);
        let principals = &self.sender.definitions.principals;
        let user =
            user.map_or_else(|| introduction.proxy_for(owner), |user| principals.name_of(user).to_string());
        Some((introduction.hand_over(introduction.create(script, owner), &user), user))
    }

    /// Gives the target database the certificate of the initiating service's owner, and lets it send.
    fn introduce_sender(&self, certificate: Option<&'a Certificate>) -> Script<'a> {
        let owner = service_owner(self.sender, &self.sent.from_service);
        let target = self.far_side().unwrap_or(self.sender);
        let introduction = Introduction::new(self.engine, self.sender, target, certificate);
        let user = introduction.proxy_for(owner);
        let is_new = target.id != self.sender.id && target.definitions.principals.user_named(&user).is_none();
        let grant =
            format!("GRANT SEND ON SERVICE::{} TO {};", quote_name(&self.sent.to_service), quote_name(&user));
        introduction
            .hand_over(introduction.create(Script::new(self.broker), owner), &user)
            .lines(is_new.then_some(grant))
    }

    fn certificate_finding(&self, database: &Database, cause: Fact, fix: Script) -> Finding {
        let query = query_in(self.broker, database, CERTIFICATES);
        Finding::new("certificate", Place::Database(database.id), cause, query, fix)
    }

    fn no_target_yet(&self) -> Script<'a> {
        Script::new(self.broker)
            .comment("The certificate has to come from the target service, so create that first.")
    }
}

pub fn no_binding(journey: &Journey) -> Finding {
    let (broker, sender, service) = (journey.broker, journey.sender, &journey.sent.to_service);
    let own = signing_certificate(broker, sender, service_owner(sender, &journey.sent.from_service));
    let is_anonymous = own.is_none();
    let fix = journey.introduce_target(Script::new(broker), None).map(|(script, user)| {
        let taken = sender.definitions.bindings.iter().map(|binding| &*binding.name);
        script.line(format!(
            "CREATE REMOTE SERVICE BINDING {} TO SERVICE {}\n    WITH USER = {}, ANONYMOUS = {};",
            quote_name(&unused_name(&format!("To_{service}"), taken)),
            quote_string(service),
            quote_name(&user),
            if is_anonymous { "ON" } else { "OFF" }
        ))
    });
    let cause = fact!("doctor-no-binding", database = &sender.name, service = service);
    let select = "SELECT name, remote_service_name, is_anonymous_on FROM sys.remote_service_bindings";
    let fix = fix.unwrap_or_else(|| journey.no_target_yet());
    Finding::in_database("no-binding", sender, cause, select, fix)
        .costing(is_anonymous.then(|| fact!("doctor-cost-anonymous")))
}

/// `user` is the binding's user or the owner of the initiating service.
pub fn unusable(journey: &Journey, user: i32, obstacle: &Obstacle) -> Finding {
    let (broker, sender) = (journey.broker, journey.sender);
    let binding = sender.definitions.binding_for(&journey.sent.to_service);
    let stands_for_target = binding.is_some_and(|binding| binding.user == user)
        && certificates_of(sender, user).all(|certificate| !broker.can_vouch(certificate));
    let dormant = certificates_of(sender, user).find(|certificate| {
        let woken = Certificate { active_for_dialogs: true, ..(*certificate).clone() };
        if stands_for_target { broker.can_vouch(&woken) } else { broker.can_sign(&woken) }
    });
    let fix = match dormant {
        Some(certificate) => Script::new(broker).inside(sender.id).line(set_active(certificate, "ON")),
        None if stands_for_target => journey
            .introduce_target(Script::new(broker), Some(user))
            .map_or_else(|| journey.no_target_yet(), |(script, _)| script),
        None => journey.introduce_sender(None),
    };
    let mut cause = fact!("doctor-certificate-unusable", database = &sender.name, target = stands_for_target);
    cause.inputs.extend(obstacle.check.inputs.iter().cloned());
    journey.certificate_finding(sender, cause, fix)
}

fn set_active(certificate: &Certificate, state: &str) -> String {
    format!("ALTER CERTIFICATE {} WITH ACTIVE FOR BEGIN_DIALOG = {state};", quote_name(&certificate.name))
}

/// The target lacks the sender's certificate, or the private key of the one that the sender takes for the target's.
pub fn unknown(journey: &Journey, thumbprint: Guid, is_targets: bool) -> Option<Finding> {
    let (sender, target) = (journey.sender, journey.destination()?);
    let certificate = sender.definitions.principals.certificate_with(thumbprint)?;
    let fix = if is_targets {
        let (script, _) = journey.introduce_target(Script::new(journey.broker), Some(certificate.owner))?;
        script.line(set_active(certificate, "OFF"))
    } else {
        journey.introduce_sender(Some(certificate))
    };
    let cause = fact!(
        "doctor-certificate-unknown",
        certificate = &certificate.name,
        sender = &sender.name,
        database = &target.name,
        key = is_targets
    );
    Some(journey.certificate_finding(target, cause, fix))
}

fn alter_endpoint<'a>(
    script: Script<'a>,
    instance: &Instance,
    listener: &Listener,
    option: &str,
) -> Script<'a> {
    script
        .on(instance.id)
        .line(format!("ALTER ENDPOINT {} FOR SERVICE_BROKER ({option});", quote_name(&listener.name)))
}

fn grant_connect(listener: &Listener, login: &str) -> String {
    format!("GRANT CONNECT ON ENDPOINT::{} TO {};", quote_name(&listener.name), quote_name(login))
}

/// Has `judge` accept whoever presents the certificate.
fn admit<'a>(script: Script<'a>, introduction: &Introduction<'a>, judge: &Instance) -> Option<Script<'a>> {
    let login = unused_name(&introduction.name, judge.logins.iter().map(|login| &*login.name));
    let script = if introduction.known().is_some() {
        script.on(judge.id)
    } else {
        introduction.hand_over(script, "dbo")
    };
    let certificate = quote_name(&introduction.name_there());
    let script = script.line(format!("CREATE LOGIN {} FROM CERTIFICATE {certificate};", quote_name(&login)));
    Some(script.line(grant_connect(judge.listener.as_ref()?, &login)))
}

pub fn handshake(
    engine: &Engine,
    refuser: &Instance,
    peer: &Instance,
    problem: &HandshakeProblem,
) -> Option<Finding> {
    let broker = &engine.broker;
    let script = Script::new(broker);
    let (own_master, peer_master) = (broker.db(refuser.master), broker.db(peer.master));
    let presented = Introduction::new(engine, peer_master, own_master, broker.listener_certificate(peer));
    let listener = refuser.listener.as_ref()?;
    // A disagreement is the same one from either end.
    let (a, b) = if refuser.id < peer.id { (refuser, peer) } else { (peer, refuser) };
    let ends = [(a, a.listener.as_ref()?), (b, b.listener.as_ref()?)];
    let (subject, cause, fix) = match problem {
        HandshakeProblem::Encryption => {
            let agree = |script, (instance, listener)| {
                alter_endpoint(script, instance, listener, "ENCRYPTION = REQUIRED ALGORITHM AES")
            };
            (
                a,
                fact!("doctor-handshake-encryption", a = &a.name, b = &b.name),
                ends.into_iter().fold(script, agree),
            )
        }
        HandshakeProblem::Authentication => {
            let add_windows = |script, (instance, listener): (_, &Listener)| match &listener.authentication[..]
            {
                [Authentication::Certificate(name)] => {
                    let both = format!("AUTHENTICATION = CERTIFICATE {} WINDOWS", quote_name(name));
                    alter_endpoint(script, instance, listener, &both)
                }
                _ => script,
            };
            (
                a,
                fact!("doctor-handshake-method", a = &a.name, b = &b.name),
                ends.into_iter().fold(script, add_windows),
            )
        }
        HandshakeProblem::OwnCertificate => {
            let script = provide_master_key(script, own_master);
            let is_sound = broker.listener_certificate(refuser).is_some_and(|certificate| {
                certificate.in_date(broker.now()) && certificate.private_key == PrivateKey::UnderMasterKey
            });
            let renewal = Introduction::new(engine, own_master, peer_master, None);
            let option = format!("AUTHENTICATION = CERTIFICATE {}", quote_name(&renewal.name));
            let fix = match is_sound {
                true => script,
                false => admit(
                    alter_endpoint(renewal.create(script, DBO), refuser, listener, &option),
                    &renewal,
                    peer,
                )?,
            };
            (
                refuser,
                fact!("doctor-handshake-own-certificate", instance = &refuser.name, locked = is_sound),
                fix,
            )
        }
        HandshakeProblem::PeerCertificate => {
            let cause =
                fact!("doctor-handshake-peer-certificate", instance = &refuser.name, peer = &peer.name);
            (refuser, cause, admit(script, &presented, refuser)?)
        }
        HandshakeProblem::NoConnect { login } => {
            let cause =
                fact!("doctor-handshake-connect", instance = &refuser.name, peer = &peer.name, login = login);
            let fix = match refuser.login_named(login) {
                Some(_) => script.on(refuser.id).line(grant_connect(listener, login)),
                None => admit(script, &presented, refuser)?,
            };
            (refuser, cause, fix)
        }
    };
    let query = match problem {
        HandshakeProblem::Encryption | HandshakeProblem::Authentication => {
            query_on(a, ENDPOINTS) + "GO\n" + &query_on(b, ENDPOINTS)
        }
        HandshakeProblem::OwnCertificate => query_in(broker, own_master, CERTIFICATES),
        _ => query_on(refuser, "EXEC sys.sp_readerrorlog 0, 1, N'Service Broker login attempt'"),
    };
    Some(Finding::new("handshake", Place::Listener(subject.id), cause, query, fix))
}
