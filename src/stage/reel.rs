//! A simulation, run ahead of the viewer: its film, and what its sessions printed.

mod framing;
mod replay;

pub use framing::Framing;
pub use replay::WORK_PER_REPLAY;

use std::rc::Rc;

use super::chart::Samples;
use super::film::{Film, Still};
use super::forms::Script;
use super::offers::{self, Remedy};
use super::scenes::Scene;
use super::sequence::Passages;
use super::table::Table;
use crate::broker::{
    Database, Fact, MINUTE, Millis, Name, Note, Outcome, Pending, Place, Record, Rules, SECOND, Topic,
};
use crate::exec::{Location, Output, OutputKind, Session, Wait};
use crate::explain::error_lines;
use crate::fact;
use crate::sim::{Activity, MAIN, Position, Simulation, Step, TooHeavy, World};

// How far it runs ahead at a time. The page is frozen meanwhile, and a script may never end.
const MOST_STEPS: usize = 20_000;
const MOST_WORK: u64 = 300_000;
const MOST_BEATS: usize = 150;
/// A statement cannot be put down halfway, so one that looks at more rows than this waits for the viewer's word.
const MOST_ROWS_UNASKED: u64 = 1_000_000;
/// How long readers are followed, once the user's scripts are over, while they do nothing new.
const LONGEST_REPETITION: Millis = 2 * MINUTE;
/// Several periodic checks long.
const QUIET: Millis = 31 * SECOND;

/// What USE prints. The editor says where its session is instead.
const CONTEXT_CHANGED: i32 = 5701;

#[derive(Clone, Copy, PartialEq)]
enum Patience {
    Usual,
    UntilSomethingHappens,
}

/// What happens at a statement that would hold the page for long.
#[derive(Clone, Copy, PartialEq)]
enum HeavyStatements {
    Ask,
    /// The next step has one.
    Asking,
    Run,
}

pub struct Entry {
    pub position: Position,
    pub at: Millis,
    pub session: Name,
    pub said: Said,
}

pub enum Said {
    /// What a control ran.
    Script(String),
    Text(String),
    Table(Table),
    Error(Failure),
    OtherRules(Fact),
}

pub struct Failure {
    pub text: String,
    pub location: Option<Location>,
    pub remedy: Option<Remedy>,
}

/// One of the user's acts.
#[derive(Clone)]
pub struct Take {
    pub script: Script,
    /// The number by which outputs know the script. A cancellation has none.
    pub source: Option<u32>,
    pub before: Rc<Still>,
    /// How many steps the previous take had run, if this one broke in on it.
    interrupted_after: Option<usize>,
    echo: bool,
    /// The scene that this is the story of.
    story: Option<Scene>,
}

#[derive(Clone)]
pub struct Reel {
    seed: u64,
    rules: Rules,
    set_up: Rc<str>,
    set_up_source: u32,
    simulation: Simulation,
    pub film: Film,
    pub samples: Samples,
    pub passages: Passages,
    transcript: Vec<Rc<Entry>>,
    takes: Vec<Take>,
    /// False if it stopped for the viewer's sake, in the middle of things.
    at_rest: bool,
    /// Time has been let pass, and brought nothing.
    is_spent: bool,
    heavy: HeavyStatements,
    /// All the work that it has done.
    work: u64,
}

impl Reel {
    pub fn new(seed: u64, rules: Rules, set_up: &str, opening: Fact) -> Reel {
        let simulation = Simulation::new(seed);
        let film = Film::new(opening.clone(), Rc::new(Still(simulation.clone())));
        let mut reel = Reel {
            seed,
            rules,
            set_up: set_up.into(),
            set_up_source: 0,
            simulation,
            film,
            samples: Samples::default(),
            passages: Passages::default(),
            transcript: Vec::new(),
            takes: Vec::new(),
            at_rest: true,
            is_spent: false,
            heavy: HeavyStatements::Run,
            work: 0,
        };
        if rules == Rules::Server {
            reel.simulation.submit(MAIN, ":ASSUME RULES SERVER");
        }
        reel.set_up_source = reel.simulation.submit(MAIN, set_up);
        reel.record(MOST_STEPS, Patience::Usual);
        reel.transcript.retain(|entry| matches!(entry.said, Said::Error(_)));
        reel.samples = Samples::default();
        reel.film = Film::new(opening, reel.still());
        reel
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn takes(&self) -> &[Take] {
        &self.takes
    }

    /// The text of the script that a location is in.
    pub fn script_of(&self, location: Location) -> Option<&str> {
        let take = self.takes.iter().find(|take| take.source == Some(location.source));
        take.map(|take| &*take.script.text)
            .or((location.source == self.set_up_source).then_some(&*self.set_up))
    }

    pub fn is_fresh(&self) -> bool {
        self.takes.is_empty()
    }

    pub fn transcript_until(&self, position: Position) -> &[Rc<Entry>] {
        &self.transcript[..self.transcript.partition_point(|entry| entry.position <= position)]
    }

    /// Whether letting time pass may bring more.
    pub fn goes_on(&self) -> bool {
        !self.is_spent && matches!(self.simulation.world().activity(), Activity::Busy | Activity::Waiting)
    }

    /// Whether it stopped in the middle of a script, and may go on without being told to.
    pub fn is_mid_script(&self) -> bool {
        !self.at_rest && self.heavy != HeavyStatements::Asking && self.simulation.world().is_mid_script()
    }

    fn still(&self) -> Rc<Still> {
        Rc::new(Still(self.simulation.clone()))
    }

    /// Makes `still` the present, and forgets what came after it.
    pub fn rewind(&mut self, still: Rc<Still>) {
        if still.position() == self.simulation.position() {
            return;
        }
        self.simulation = still.0.clone();
        self.at_rest = false;
        self.transcript.retain(|entry| entry.position <= still.position());
        self.takes.retain(|take| take.before.position() < still.position());
        self.samples.end_at(still.position());
        self.passages.end_at(still.position());
        self.film.end_at(still);
    }

    pub fn run(&mut self, script: &Script, echo: bool, story: Option<Scene>) {
        self.begin_take(script, false, echo, story);
        self.play_out();
    }

    pub fn cancel(&mut self, session: &str) {
        self.begin_take(&Script { session: session.to_owned(), text: String::new() }, true, false, None);
        self.play_out();
    }

    fn begin_take(&mut self, script: &Script, cancels: bool, echo: bool, story: Option<Scene>) {
        let before = self.still();
        let since = self.takes.last().map(|take| take.before.position() + 1);
        let interrupted_after =
            since.filter(|_| !self.at_rest).map(|since| before.position().saturating_sub(since) as usize);
        self.is_spent = false;
        self.heavy = HeavyStatements::Ask;
        self.film.cut();
        self.film.skimmed = story.as_ref().map_or(&[], |scene| scene.skimmed);
        let source = (!cancels).then(|| self.simulation.submit(&script.session, &script.text));
        if cancels {
            self.simulation.cancel(&script.session);
            self.film.narrate(fact!("caption-cancelled", session = script.session.as_str()), self.still());
        }
        if echo {
            self.note(script.session.as_str().into(), Said::Script(script.text.clone()), &self.still());
        }
        self.takes.push(Take { script: script.clone(), source, before, interrupted_after, echo, story });
    }

    /// Lets time pass until something has happened, however long that takes.
    pub fn go_on(&mut self) {
        let shown = self.film.last();
        if self.heavy == HeavyStatements::Asking {
            self.heavy = HeavyStatements::Run;
        }
        self.film.cut();
        self.record(MOST_STEPS, Patience::UntilSomethingHappens);
        if self.film.last() == shown && self.at_rest {
            self.is_spent = true;
            self.film.narrate(fact!("caption-nothing-more"), self.still());
        } else {
            self.close(shown, None);
        }
    }

    fn play_out(&mut self) {
        let shown = self.film.last();
        self.record(MOST_STEPS, Patience::Usual);
        self.close(shown, self.takes.last().and_then(|take| take.story.as_ref()?.conclusion()));
    }

    /// Ends the film on a frame that says how things stand, unless the last beat since `shown` does.
    fn close(&mut self, shown: usize, conclusion: Option<Fact>) {
        let is_cancellation = self.takes.last().is_some_and(|take| take.source.is_none());
        let is_silent = self.film.last() == shown && !is_cancellation;
        let world = self.simulation.world();
        // Waiting for a message has its own record, but being blocked would go unsaid.
        let is_worth_saying = |session: &&Session| is_silent || !world.engine.blockers(session.id).is_empty();
        let waiting =
            world.engine.sessions().filter(|session| session.reader.is_none()).filter(is_worth_saying);
        let closing = match waiting.filter_map(|session| world.waits_for(session)).last() {
            _ if self.heavy == HeavyStatements::Asking => Some(fact!("caption-heavy")),
            _ if !self.at_rest => Some(fact!("caption-goes-on")),
            _ if conclusion.is_some() => conclusion,
            Some((wait, _)) => Some(wait),
            None => is_silent.then(|| fact!("caption-quiet")),
        };
        match closing {
            Some(words) => self.film.narrate(words, self.still()),
            None => self.film.rest_on(self.still()),
        }
    }

    /// The same acts again, under other rules.
    pub fn under(&self, rules: Rules) -> Reel {
        let mut reel = Reel::new(self.seed, rules, &self.set_up, self.film.beats()[0].record.verdict.clone());
        for (index, take) in self.takes.iter().enumerate() {
            reel.begin_take(&take.script, take.source.is_none(), take.echo, take.story.clone());
            match self.takes.get(index + 1).map(|next| next.interrupted_after) {
                Some(Some(steps)) => {
                    let end = reel.simulation.position() + steps as Position;
                    reel.record_until(end, Patience::Usual);
                }
                Some(None) => {
                    reel.play_out();
                    while !reel.at_rest
                        && reel.simulation.world().is_mid_script()
                        && reel.work <= WORK_PER_REPLAY
                    {
                        reel.go_on();
                    }
                }
                None => reel.play_out(),
            }
        }
        reel
    }

    /// Films up to a position that has been reached before, or as far towards it as there is something to film.
    fn record_until(&mut self, end: Position, wait: Patience) {
        self.heavy = HeavyStatements::Run;
        let mut reached = 0;
        while reached < self.simulation.position() && self.work <= WORK_PER_REPLAY {
            reached = self.simulation.position();
            self.record((end - reached) as usize, wait);
        }
    }

    fn next_step(&mut self) -> Result<Option<Step>, TooHeavy> {
        match self.heavy {
            _ if !self.goes_on() => Ok(None),
            HeavyStatements::Run => Ok(self.simulation.step()),
            _ => self.simulation.step_within(MOST_ROWS_UNASKED),
        }
    }

    /// Runs until the world comes to rest, which is when it has done nothing but routine for a while. The routine that
    /// it ends on is left out, so the clock stops at the last thing that happened.
    fn record(&mut self, most_steps: usize, wait: Patience) {
        let (first_beat, mut work) = (self.film.last(), 0);
        let mut before = self.still();
        let (mut rest, mut last_news) = (before.clone(), before.now());
        let mut routine = Vec::new();
        let mut is_patient = wait == Patience::UntilSomethingHappens;
        self.at_rest = false;
        for _ in 0..most_steps {
            let is_dull = before.now() > last_news + LONGEST_REPETITION
                && !before.world().is_mid_script()
                && routine.is_empty();
            if is_dull || work > MOST_WORK || self.film.last() > first_beat + MOST_BEATS {
                break;
            }
            let is_expectant =
                expects_more(before.world()) || !rest.world().engine.broker.network.packets.is_empty();
            let Ok(step) = self.next_step() else {
                self.heavy = HeavyStatements::Asking;
                break;
            };
            let after = self.still();
            let Some(step) = step.filter(|_| is_expectant || is_patient || after.now() <= rest.now() + QUIET)
            else {
                self.at_rest = true;
                break;
            };
            work += step.work;
            let is_news = step.records.iter().any(|record| !self.film.has_shown(record));
            let acts = step
                .records
                .iter()
                .any(|record| matches!(record.outcome, Outcome::Proceeds | Outcome::Failed));
            let is_change = is_news
                || (acts && is_patient)
                || !step.output.is_empty()
                || tally(after.world()) != tally(before.world());
            let matters = is_change || is_expectant || after.now() == rest.now();
            is_patient &= !is_change;
            routine.push((step, before, after.clone()));
            if matters {
                for (step, before, after) in routine.drain(..) {
                    self.add_step(step, &before, &after);
                }
                rest = after.clone();
            }
            if is_news {
                last_news = after.now();
            }
            before = after;
        }
        self.simulation = rest.0.clone();
        self.work += work;
    }

    fn add_step(&mut self, mut step: Step, before: &Rc<Still>, after: &Rc<Still>) {
        for output in &step.output {
            let is_told = step.records.iter().any(|record| record.outcome == Outcome::Failed);
            let failure = self.transcribe(output, after);
            step.records.extend(failure.filter(|_| !is_told));
        }
        for note in step.records.iter().flat_map(|record| &record.notes) {
            if let Note::OtherRules(fact) = note
                && !self.has_noted(fact)
            {
                self.note(Name::default(), Said::OtherRules(fact.clone()), after);
            }
        }
        self.samples.take(&step.records, after);
        self.passages.take(&step.records, after);
        self.film.add_step(step, before, after);
    }

    /// Whether the latest take has already given this note.
    fn has_noted(&self, note: &Fact) -> bool {
        let since = self.takes.last().map_or(0, |take| take.before.position());
        let mut recent = self.transcript.iter().rev().take_while(|entry| entry.position > since);
        recent.any(|entry| matches!(&entry.said, Said::OtherRules(given) if given == note))
    }

    fn note(&mut self, session: Name, said: Said, still: &Still) {
        self.transcript.push(Rc::new(Entry { position: still.position(), at: still.now(), session, said }));
    }

    /// Adds an output to the transcript. An error also gives a record, for the caption.
    fn transcribe(&mut self, output: &Output, still: &Still) -> Option<Record> {
        let mut record = None;
        let said = match &output.kind {
            OutputKind::RowsAffected(_) => return None,
            OutputKind::Error { error, .. } if error.number == CONTEXT_CHANGED => return None,
            OutputKind::Print(text) => Said::Text(text.to_string()),
            OutputKind::Rows(set) => Said::Table(Table::of(set)),
            OutputKind::Error { error, .. } if error.level <= 10 => Said::Text(error.text.clone()),
            OutputKind::Error { error, .. } => {
                let engine = &still.world().engine;
                let instance = engine
                    .session(output.session)
                    .map(|session| &engine.broker.instance(session.instance).name);
                let remedy = instance
                    .zip(output.location)
                    .and_then(|(instance, location)| offers::remedy(error, instance, location.source));
                let lines = error_lines(output);
                let caption = fact!(
                    "caption-error",
                    session = &output.session_name,
                    text = lines.last().cloned().unwrap_or_default()
                );
                record = Some(Record::event(
                    Topic::Setup,
                    Place::Session(output.session),
                    Outcome::Failed,
                    caption,
                ));
                Said::Error(Failure { text: lines.join("\n"), location: output.location, remedy })
            }
        };
        self.note(output.session_name.clone(), said, still);
        record
    }
}

/// Whether something is under way that only needs time: work, a script's time-out, or a message on a lossy link.
fn expects_more(world: &World) -> bool {
    let broker = &world.engine.broker;
    let is_timed = |session: &Session| match session.waiting.as_ref().map(|waiting| &waiting.wait) {
        Some(Wait::Delay { .. }) => true,
        Some(Wait::Messages { until, .. }) => {
            session.reader.is_none() && (until.is_some() || broker.pending() == Pending::Deadline)
        }
        Some(_) => false,
        None => session.is_running(),
    };
    let mut transmissions = broker.databases().flat_map(|database| database.outbox.values());
    world.engine.sessions().any(is_timed)
        || (broker.network.is_lossy()
            && transmissions
                .any(|transmission| transmission.held_by.is_none() && transmission.retry_at.is_some()))
}

/// Messages unread, dialogs with some unsent, endpoints and sessions. Retries and checks that get nowhere change none.
fn tally(world: &World) -> [usize; 4] {
    let sum = |count: fn(&Database) -> usize| world.engine.broker.databases().map(count).sum();
    [
        sum(|database| database.contents.values().map(|contents| contents.unread()).sum()),
        sum(|database| database.outbox.len()),
        sum(|database| database.endpoints.len()),
        world.engine.sessions().count(),
    ]
}
