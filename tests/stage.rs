//! The page without a browser: scenes, playback, forms and layout.
#![cfg(not(target_arch = "wasm32"))]

use brokerlab::broker::{Fact, Place, Rules};
use brokerlab::explain::Words;
use brokerlab::stage::desk::Tab;
use brokerlab::stage::details::Details;
use brokerlab::stage::forms::{Action, Control, Form, actions_at};
use brokerlab::stage::layout::{Layout, Point, Rect};
use brokerlab::stage::picture::Picture;
use brokerlab::stage::playback::Cursor;
use brokerlab::stage::reel::Said;
use brokerlab::stage::scenes::{BLANK, SCENES, Scene};
use brokerlab::stage::table::{SYSTEM_VIEWS, Table};
use brokerlab::stage::{Command, Lab, chart, english};
use brokerlab::value::Sorting;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn finish(lab: &mut Lab) {
    lab.apply(Command::Seek(usize::MAX));
}

fn finished(scene: Scene) -> Lab {
    let mut lab = Lab::new(7, scene);
    finish(&mut lab);
    lab
}

fn scene(name: &str) -> Scene {
    SCENES.into_iter().find(|scene| scene.name == name).unwrap()
}

fn run(lab: &mut Lab, script: &str) {
    lab.apply(Command::Run(Some(script.to_owned())));
    finish(lab);
}

fn submit(lab: &mut Lab, form: Form) {
    lab.apply(Command::Submit(form));
    finish(lab);
}

fn errors(lab: &Lab) -> Vec<String> {
    let text = |said: &Said| if let Said::Error(failure) = said { Some(failure.text.clone()) } else { None };
    lab.transcript().iter().filter_map(|entry| text(&entry.said)).collect()
}

fn unread(lab: &Lab, database: &str) -> usize {
    let database = lab.picture().databases().find(|one| *one.full_name == *database).unwrap();
    database.queues.iter().map(|queue| queue.unread).sum()
}

fn places(picture: &Picture) -> Vec<Place> {
    let instances = picture
        .instances
        .iter()
        .flat_map(|instance| [Place::Instance(instance.id), Place::Listener(instance.id)]);
    let links = picture.links.iter().map(|link| Place::Link(link.ends.0, link.ends.1));
    let files = picture.files.iter().map(|file| Place::File(file.path.clone()));
    let cards = picture.databases().flat_map(|database| {
        database.rows.iter().map(|row| row.place.clone()).chain([Place::Database(database.id)])
    });
    let mut places: Vec<_> = instances.chain(links).chain(files).chain(cards).collect();
    places.order();
    places.dedup();
    places
}

/// Plays to the end, and gives the time that it took in milliseconds.
fn play(lab: &mut Lab, mut at_each_frame: impl FnMut(&Lab)) -> u32 {
    let mut time = 0;
    lab.apply(Command::Play);
    while let Some(wait) = lab.wait() {
        at_each_frame(lab);
        time += wait;
        lab.apply(Command::Tick);
    }
    time
}

fn assert_worded(words: &Words, fact: &Fact) {
    let text = words.say(fact);
    assert!(text != fact.key && !text.contains(['{', '}']), "{fact:?} gives {text:?}");
}

#[test]
fn each_scene_plays_to_its_conclusion_within_45_seconds() {
    let words = english();
    for scene in SCENES.into_iter().filter(|scene| *scene != BLANK) {
        let mut lab = Lab::new(7, scene.clone());
        let time = play(&mut lab, |lab| assert_worded(&words, &lab.beat().record.verdict));
        assert!(time <= 45_000, "{} takes {time} ms", scene.name);
        assert_eq!(Some(lab.beat().record.verdict.clone()), scene.conclusion());
        assert_eq!(
            errors(&lab).len(),
            if scene.name == "duplicate-identifier" { 2 } else { 0 },
            "{:?}",
            errors(&lab)
        );
    }
}

#[test]
fn the_conclusions_are_true_for_any_seed_under_both_rule_sets() {
    for (seed, rules) in (0..12).zip([Rules::Article, Rules::Server].into_iter().cycle()) {
        let ended = |name| {
            let mut lab = Lab::new(seed, scene(name));
            lab.apply(Command::Rules(rules));
            let mut most_readers = 0;
            play(&mut lab, |lab| most_readers = most_readers.max(lab.broker().readers.len()));
            (lab, most_readers)
        };
        assert_eq!(unread(&ended("refresh-test").0, "SQL2.Depot"), 1);
        let (lab, _) = ended("wrong-copy");
        assert_eq!((unread(&lab, "SQL2.Depot"), unread(&lab, "SQL3.Depot")), (1, 2));
        let (lab, _) = ended("load-balancing");
        let shares = ["SQL2.Depot", "SQL3.Depot", "SQL4.Depot"].map(|depot| unread(&lab, depot));
        assert!(shares.iter().sum::<usize>() == 12 && !shares.contains(&12), "{shares:?}");
        assert_eq!(ended("readers-scale-up").1, 3);
        assert_eq!(ended("one-conversation").1, 2);
        assert_eq!(unread(&ended("external-activation").0, "SQL1.Depot"), 0);
        assert!(
            ended("duplicate-identifier")
                .0
                .picture()
                .databases()
                .all(|database| database.enabled && database.twins.is_empty())
        );
    }
}

#[test]
fn back_retraces_every_step() {
    let mut lab = Lab::new(7, scene("readers-scale-up"));
    let mut frames = Vec::new();
    while !lab.is_at_end() {
        frames.push((lab.cursor(), lab.picture().clone()));
        lab.apply(Command::Step);
        lab.apply(Command::Tick);
    }
    assert!(frames.windows(2).all(|pair| pair[0].1.now <= pair[1].1.now));
    while let Some(frame) = frames.pop() {
        lab.apply(Command::Back);
        assert_eq!((lab.cursor(), lab.picture().clone()), frame);
    }
    assert_eq!(lab.cursor(), Cursor::START);
}

#[test]
fn a_thousand_messages_are_folded_into_few_beats_and_all_counted() {
    let mut lab = finished(scene("refresh-test"));
    let shown = lab.reel().film.last();
    submit(&mut lab, Form::new(Action::OPEN_DIALOG, None).with("field-messages", "1000"));
    let beats = &lab.reel().film.beats()[shown..];
    assert_eq!(unread(&lab, "SQL2.Depot"), 1001);
    assert!(beats.len() < 40, "{}", beats.len());
    assert!(beats.iter().map(|beat| beat.count).sum::<usize>() >= 1000);
}

#[test]
fn everything_on_the_map_opens_and_every_action_runs_as_offered() {
    let words = english();
    for name in ["first-dialog", "refresh-test", "external-activation"] {
        let lab = finished(scene(name));
        let opened = places(lab.picture())
            .into_iter()
            .map(|place| (Details::of(&place, lab.picture(), lab.broker()).unwrap(), place));
        for (details, place) in opened {
            details
                .state
                .iter()
                .chain(details.parts.iter().map(|(_, label)| label))
                .for_each(|fact| assert_worded(&words, fact));
            for query in &details.queries {
                Table::query(lab.world(), query.database, &query.text).expect(&query.text);
            }
            let dialogs = details
                .parts
                .into_iter()
                .map(|(part, _)| part)
                .filter(|part| matches!(part, Place::Dialog(..)));
            for place in dialogs.chain([place]) {
                for action in actions_at(&place, lab.picture()) {
                    let form = Form::new(action, Some(place.clone()));
                    let filled = form.fill(lab.picture());
                    filled
                        .fields
                        .iter()
                        .map(|field| field.key)
                        .chain([action.key])
                        .for_each(|key| assert_worded(&words, &brokerlab::fact!(key)));
                    let mut trial = finished(scene(name));
                    submit(&mut trial, form);
                    assert_eq!(errors(&trial), [""; 0], "{name}: {}", filled.script.unwrap().text);
                }
            }
        }
        let database = lab.picture().databases().next().unwrap().id;
        (0..SYSTEM_VIEWS.len()).for_each(|view| {
            assert!(!Table::system_view(lab.world(), database, view).unwrap().columns.is_empty())
        });
    }
}

#[test]
fn a_database_is_detached_and_attached_with_each_option() {
    for (option, keeps_identifier) in
        [("none", true), ("ENABLE_BROKER", true), ("NEW_BROKER", false), ("ERROR_BROKER_CONVERSATIONS", true)]
    {
        let mut lab = finished(scene("first-dialog"));
        let shop = lab.picture().databases().next().unwrap().clone();
        submit(&mut lab, Form::new(Action::DETACH, Some(Place::Database(shop.id))));
        let file = Place::File(lab.picture().files[0].path.clone());
        submit(&mut lab, Form::new(Action::ATTACH, Some(file)).with("field-broker-option", option));
        let attached = lab.picture().databases().find(|database| database.name == shop.name).unwrap();
        assert_eq!(
            (attached.identifier.guid == shop.identifier.guid, errors(&lab)),
            (keeps_identifier, vec![]),
            "{option}"
        );
    }
}

#[test]
fn a_receive_left_open_can_be_rolled_back() {
    let mut lab = finished(scene("refresh-test"));
    let inbox = lab.picture().databases().find(|database| &*database.name == "Depot").unwrap().queues[0].at;
    submit(&mut lab, Form::new(Action::RECEIVE, Some(Place::Queue(inbox))).with("field-keep-open", "true"));
    assert_eq!(unread(&lab, "SQL2.Depot"), 0);
    let session = Place::Session(lab.picture().session_named("app").unwrap().id);
    submit(&mut lab, Form::new(Action::ROLL_BACK, Some(session)));
    assert_eq!(unread(&lab, "SQL2.Depot"), 1);
}

#[test]
fn a_forecast_follows_its_sliders_and_comes_true() {
    let mut lab = finished(scene("first-dialog"));
    let inbox = lab
        .picture()
        .databases()
        .flat_map(|database| &database.queues)
        .find(|queue| queue.entrance.is_some())
        .unwrap()
        .at;
    let load = |conversations, readers| {
        let form = Form::new(Action::TRY_LOAD, Some(Place::Queue(inbox))).with("field-work", "3");
        form.with("field-conversations", conversations).with("field-readers", readers)
    };
    let forecast = |form| lab.forecast(&form).map(|chart| (chart.backlog.now, chart.readers.most)).unwrap();
    // 60 messages arrive, and a reader takes one every 3 seconds.
    assert_eq!(forecast(load("8", "0")), (60, 0));
    assert_eq!(forecast(load("8", "1")), (39, 1));
    assert_eq!(forecast(load("1", "6")), (39, 2));
    assert!(matches!(forecast(load("8", "6")), (0..=3, 3..=6)));
    let trickle = lab.forecast(&load("8", "6").with("field-rate", "6")).unwrap();
    assert_eq!(trickle.backlog.most, 0, "each message is taken as it arrives");

    submit(&mut lab, load("8", "1"));
    while lab.reel().is_mid_script() {
        lab.apply(Command::Play);
        finish(&mut lab);
    }
    assert_eq!(lab.chart(inbox).unwrap().backlog.most, 40);
}

#[test]
fn timers_drain_on_their_owners() {
    let seen = |mut lab: Lab| {
        let mut timers = Vec::new();
        play(&mut lab, |lab| {
            for database in lab.picture().databases() {
                let running = database.rows.iter().filter_map(|row| row.countdown(database));
                timers.extend(running.map(|timer| (timer.sentence().key, timer.share_left())));
            }
        });
        timers
    };
    for (name, key) in [
        ("readers-scale-up", "state-next-check"),
        ("external-activation", "state-notification-ends"),
        ("wrong-copy", "state-next-retry"),
    ] {
        let timers = seen(Lab::new(7, scene(name)));
        let shares: Vec<_> = timers.iter().filter(|timer| timer.0 == key).map(|timer| timer.1).collect();
        assert!(shares.windows(2).any(|pair| pair[1] < pair[0]), "{name}: {shares:?}");
    }
}

#[test]
fn a_chart_keeps_its_peak_and_does_not_grow_with_the_run() {
    let mut lab = finished(scene("readers-scale-up"));
    let inbox = lab.picture().holders_of("Orders")[0].queues[0].at;
    let send = Form::new(Action::OPEN_DIALOG, None).with("field-to-service", "Orders");
    submit(&mut lab, send.with("field-messages", "2000"));
    let backlog = lab.chart(inbox).unwrap().backlog;
    assert!(backlog.most > 1900, "{}", backlog.most);
    assert!(backlog.area.contains("V0V"), "{}", backlog.area);
    assert!(backlog.area.matches('H').count() <= chart::WIDTH as usize + 2);
}

#[test]
fn a_form_lists_each_of_many_services_once_and_the_types_of_its_contract() {
    let mut lab = finished(scene("first-dialog"));
    run(
        &mut lab,
        "USE Depot; CREATE SERVICE Checkout ON QUEUE Inbox;
        DECLARE @n int = 0;
        WHILE @n < 300
        BEGIN
          DECLARE @sql nvarchar(400) = REPLACE('CREATE MESSAGE TYPE T#; CREATE CONTRACT C# (T# SENT BY ANY);
            CREATE SERVICE S# ON QUEUE Inbox (C#);', '#', @n);
          EXEC (@sql);
          SET @n += 1;
        END;",
    );
    assert_eq!(errors(&lab), [""; 0]);
    let depot = lab.picture().holders_of("S0")[0];
    assert_eq!(depot.opening_types("C299").unwrap(), ["T299".into()]);
    let filled = Form::new(Action::OPEN_DIALOG, None).fill(lab.picture());
    let field = filled.fields.iter().find(|field| field.key == "field-to-service").unwrap();
    let Control::Choice(choices) = &field.control else { panic!("{field:?}") };
    assert_eq!((choices.len(), &*choices[0].value, &*choices[301].value), (302, "Orders", "Checkout"));
}

fn crosses(line: &[Point], rect: Rect) -> bool {
    line.windows(2).any(|ends| {
        let ((x1, y1), (x2, y2)) = (ends[0], ends[1]);
        x1.max(x2) > rect.x && x1.min(x2) < rect.right() && y1.max(y2) > rect.y && y1.min(y2) < rect.bottom()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn typed_names_stay_names(name in r#"[a-z\]\['";/*:\\ -]{1,12}|GO|x\$\(y\)"#) {
        let mut lab = finished(BLANK);
        let form = ["field-database", "field-service", "field-queue"].into_iter().fold(Form::new(Action::CREATE_DATABASE, None), |form, key| form.with(key, &name));
        let filled = form.fill(lab.picture());
        submit(&mut lab, form);
        if filled.script.is_err() {
            prop_assert!(filled.fields.iter().any(|field| field.control == Control::Text && field.problem.is_some()));
            prop_assert_eq!(lab.picture().databases().count(), 0);
        } else {
            submit(&mut lab, Form::new(Action::OPEN_DIALOG, None).with("field-body", &name));
            prop_assert_eq!(errors(&lab), [""; 0]);
            prop_assert_eq!(unread(&lab, &format!("SQL1.{}", name.trim())), 1);
        }
    }

    #[test]
    fn no_line_crosses_a_card(databases in prop::collection::vec((0..6_u8, 0..6_u8), 1..9), width in 340..1900) {
        let mut lab = finished(BLANK);
        let script = databases.iter().enumerate().map(|(number, (home, far))| format!(
            ":CONNECT S{far}\n:CONNECT S{home}\nCREATE DATABASE D{number}\nGO\nUSE D{number} CREATE QUEUE Q CREATE ROUTE R WITH ADDRESS = 'TCP://S{far}:4022'\n"
        ));
        run(&mut lab, &script.collect::<String>());
        let (picture, layout) = (lab.picture(), Layout::of(lab.picture(), width));
        let cards: Vec<_> = picture.databases().map(|database| layout.rect(&Place::Database(database.id)).unwrap()).collect();
        let queues: Vec<_> = picture.databases().map(|database| Place::Queue(database.queues[0].at)).collect();
        let paths = queues.iter().flat_map(|from| queues.iter().map(|to| layout.path(from, to)));
        for line in layout.wires.iter().map(|wire| wire.points.clone()).chain(paths) {
            prop_assert!(!cards.iter().any(|card| crosses(&line, *card)), "{line:?}");
        }
        for wire in &layout.wires {
            prop_assert!(layout.wires.iter().all(|other| other == wire || !crosses(&other.points, wire.chip)));
        }
    }

    #[test]
    fn scrubbing_to_a_beat_and_going_on_from_it_gives_what_playing_does(scene in 0..8_usize, beat in 1..30_usize) {
        let mut played = Lab::new(7, SCENES[scene].clone());
        let target = Cursor::verdict_of(beat, &played.reel().film);
        played.apply(Command::Play);
        while played.cursor() != target {
            played.apply(Command::Tick);
        }
        let mut scrubbed = finished(SCENES[scene].clone());
        let ending = scrubbed.picture().instances.clone();
        scrubbed.apply(Command::Seek(beat));
        prop_assert_eq!(scrubbed.picture(), played.picture());
        // A script that does nothing makes the simulation go on from this beat.
        run(&mut scrubbed, "-- nothing");
        prop_assert_eq!(&scrubbed.picture().instances, &ending);
    }
}

#[test]
fn a_script_run_during_playback_comes_after_the_one_that_is_playing() {
    let mut lab = finished(BLANK);
    lab.apply(Command::Run(Some(
        "CREATE DATABASE A; PRINT 1 / 0; WAITFOR DELAY '00:00:05'; CREATE DATABASE B;".to_owned(),
    )));
    assert!(lab.playing);
    run(&mut lab, ":CONNECT SQL1\nDROP DATABASE B;");
    assert_eq!((errors(&lab).len(), lab.picture().databases().count(), lab.notice()), (1, 1, None));
}

#[test]
fn the_statement_behind_a_beat_is_marked_also_inside_a_reader() {
    let mut lab = Lab::new(7, scene("first-dialog"));
    let mut marked = Vec::new();
    for tab in [Tab::Session("main".into()), Tab::SetUp] {
        lab.apply(Command::Tab(tab.clone()));
        let text = lab.desk().text(&tab);
        for beat in 1..lab.reel().film.last() {
            lab.apply(Command::Seek(beat));
            if lab.beat().record.verdict.key == "dialog-begun" || lab.beat().record.verdict.key == "committed"
            {
                marked.extend(
                    lab.marks(&tab)
                        .first()
                        .map(|mark| text.lines().nth(mark.line as usize - 1).unwrap().trim()[..6].to_owned()),
                );
            }
        }
    }
    assert_eq!(marked, ["BEGIN ", "WAITFO", "COMMIT"]);
}

/// Counts `10^digits` rows of a cross join.
fn count_of_cross_join(digits: usize) -> String {
    let table = |n| format!("(VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)) t{n} (n)");
    format!("SELECT COUNT(*) FROM {};", (0..digits).map(table).collect::<Vec<_>>().join(", "))
}

fn tables_shown(lab: &Lab) -> usize {
    lab.transcript().iter().filter(|entry| matches!(entry.said, Said::Table(_))).count()
}

#[test]
fn a_heavy_statement_waits_for_the_viewers_word() {
    let asking = || {
        let mut lab = finished(BLANK);
        lab.apply(Command::Run(Some(count_of_cross_join(3) + &count_of_cross_join(6))));
        while lab.wait().is_some() {
            lab.apply(Command::Tick);
        }
        assert_eq!((lab.beat().record.verdict.key, tables_shown(&lab)), ("caption-heavy", 1));
        lab
    };

    let mut allowed = asking();
    allowed.apply(Command::Play);
    finish(&mut allowed);
    assert_eq!((tables_shown(&allowed), errors(&allowed)), (2, vec![]));
    run(&mut allowed, "SELECT 1;");
    allowed.apply(Command::Rules(Rules::Server));
    assert_eq!(tables_shown(&allowed), 3, "what was allowed once is not asked about again");

    let mut cancelled = asking();
    cancelled.apply(Command::Cancel("main".into()));
    finish(&mut cancelled);
    run(&mut cancelled, "SELECT 1;");
    assert_eq!(tables_shown(&cancelled), 2);
}

#[test]
fn a_heavy_statement_in_a_reader_is_not_blamed_on_the_script() {
    let mut lab = finished(BLANK);
    run(&mut lab, include_str!("parts/one-database.sql"));
    run(&mut lab, &format!("CREATE PROCEDURE Work AS {}", count_of_cross_join(6)));
    run(
        &mut lab,
        "ALTER QUEUE Jobs WITH ACTIVATION (STATUS = ON, PROCEDURE_NAME = Work, MAX_QUEUE_READERS = 1, EXECUTE AS OWNER);",
    );
    lab.apply(Command::Run(Some("EXEC Submit;".into())));
    while lab.wait().is_some() {
        lab.apply(Command::Tick);
    }
    assert_eq!(lab.beat().record.verdict.key, "caption-heavy-reader");
}
