//! Uses all that the first release (commit 301d1eb) exported. A later release may add to it, and no more.

use std::collections::BTreeSet;
use std::fmt::Debug;

use dimsum_engine::{
    Action, Answer, Engine, Error, ErrorKind, File, Game, Job, LevelSummary, Overview, Pack, Sequel,
    Settings, Setup, Snapshot, Trophies, Urgency, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use ts_rs::TS;

const FLIP: File = File::Game(Game::Flip);

/// Compiles only if each type has all of the traits.
macro_rules! assert_traits {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

assert_traits!(Engine, Answer, Job, Sequel, Snapshot => Send + Unpin + 'static);
assert_traits!(Error, ErrorKind, File, Game, Pack, Action, Urgency, Settings, Setup, View, LevelSummary, Overview, Trophies
    => Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static);
assert_traits!(ErrorKind, File, Game, Pack, Action, Urgency, Settings, LevelSummary => Copy);
assert_traits!(Action, View, Overview => PartialEq);
assert_traits!(Error, ErrorKind, Settings, LevelSummary, Trophies => Eq);
assert_traits!(File, Game, Pack, Urgency => Ord);
assert_traits!(Pack, Urgency, Settings, Setup => Default);
assert_traits!(Error, ErrorKind, Game, Pack, Settings, View, LevelSummary, Overview, Trophies => Serialize + TS);
assert_traits!(Game, Pack, Settings, Setup => DeserializeOwned + TS);
assert_traits!(File => Serialize);
assert_traits!(Error => std::error::Error);

type Outcome<T> = Result<T, Error>;

const _: fn(u64) -> Engine = Engine::new;
const _: fn(&mut Engine, Game) -> Outcome<Answer> = Engine::open;
const _: fn(&mut Engine, Option<Game>, Setup) -> Outcome<Answer> = Engine::start;
const _: fn(&mut Engine, Game, Action) -> Outcome<Answer> = Engine::act;
const _: fn(&Engine, &str, Vec<usize>) -> Outcome<Answer> = Engine::rehearse;
const _: fn(&mut Engine, Sequel) -> Outcome<Answer> = Engine::resume;
const _: fn(&mut Engine, Answer) -> Outcome<View> = Engine::finish;
const _: fn(&mut Engine, Map<String, Value>) -> Outcome<Settings> = Engine::configure;
const _: fn(&Engine, Option<&str>) -> Outcome<Overview> = Engine::overview;
const _: fn(&Engine, Game, Option<Pack>) -> Outcome<Vec<LevelSummary>> = Engine::levels;
const _: fn(&Engine) -> Trophies = Engine::trophies;
const _: fn(&mut Engine) -> Urgency = Engine::take_urgency;
const _: fn(&mut Engine) -> BTreeSet<File> = Engine::take_unsaved;
const _: fn(&Engine, File) -> Snapshot = Engine::snapshot;
const _: fn(&mut Engine, File, Value) -> Outcome<()> = Engine::load;
const _: fn(&Engine, &Engine) -> Vec<Game> = Engine::clashes_with;
const _: fn(&mut Engine, Engine, bool) = Engine::merge;
const _: fn(Job) -> Sequel = Job::run;
const _: fn(&Snapshot) -> File = Snapshot::file;
const _: fn(Snapshot) -> Value = Snapshot::into_json;
const _: fn(File) -> &'static str = File::name;
const _: fn(&Error) -> ErrorKind = Error::kind;

fn start(engine: &mut Engine, game: Game, setup: Value) -> Value {
    let answer = engine.start(Some(game), serde_json::from_value(setup).unwrap()).unwrap();
    json!(engine.finish(answer).unwrap())
}

fn act(engine: &mut Engine, game: Game, action: Action) -> Value {
    let answer = engine.act(game, action).unwrap();
    json!(engine.finish(answer).unwrap())
}

fn open(engine: &mut Engine, game: Game) -> Value {
    let answer = engine.open(game).unwrap();
    json!(engine.finish(answer).unwrap())
}

/// Has won Flip's first level, and made these taps in its fourth.
fn after_taps(cells: &[usize]) -> Engine {
    let mut engine = Engine::new(1);
    open(&mut engine, Game::Flip);
    act(&mut engine, Game::Flip, Action::Tap(0));
    start(&mut engine, Game::Flip, json!({ "level": 4 }));
    for &cell in cells {
        act(&mut engine, Game::Flip, Action::Tap(cell));
    }
    engine
}

#[test]
fn names_keep_their_spelling_and_order() {
    let games = [Game::Link, Game::Slide, Game::Flip, Game::Guard];
    let packs = [Pack::Classic, Pack::Puzzles, Pack::Feast];
    assert_eq!(json!(games), json!(["link", "slide", "flip", "guard"]));
    assert_eq!(json!(packs), json!(["classic", "puzzles", "feast"]));
    assert!(games.is_sorted() && packs.is_sorted() && FLIP < File::Settings);
    assert_eq!(Pack::default(), Pack::Classic);
    for file in games.map(File::Game).into_iter().chain([File::Settings]) {
        assert!(File::all().any(|other| other == file));
        assert_eq!(json!(file), file.name());
    }
    assert_eq!((FLIP.name(), File::Settings.name()), ("flip", "settings"));
}

#[test]
fn every_kind_of_error_keeps_its_name() {
    macro_rules! kinds {
        ($($kind:ident)+) => { [$((ErrorKind::$kind, stringify!($kind))),+] };
    }
    for (kind, name) in kinds!(
        BadArgument Unsupported NoRound WouldReplace BadCell BadTime BadLevel BadDate BadSize OddCells BadKinds
        BadWalkers CodeTooLong CodeMissing CodeWrongGame CodeBadDrift CodeShort CodeExtra CodeBadCell CodeOddKind
        CodeUnsolvable SaveDamaged SaveNewer BackupWrongFile BackupDamaged BackupNewer BackupTooLarge PhotoEmpty
        PhotoNotAPicture PhotoTruncated PhotoUnsupported PhotoTooLarge PhotoTooManyPixels PhotoShelfFull
        PhotoMissing Disk Internal
    ) {
        let error = kind.because("why");
        assert_eq!((error.kind(), error.to_string()), (kind, "why".into()));
        assert_eq!(error, kind.because(String::from("why")));
        assert_eq!(json!(error)["kind"], name[..1].to_lowercase() + &name[1..]);
        assert_eq!(json!(error)["message"], "why");
    }
}

#[test]
fn every_action_is_taken() {
    let mut engine = Engine::new(1);
    start(&mut engine, Game::Link, json!({ "code": "link:4x1:none:aabb" }));
    for (action, left) in [
        (Action::Tap(0), 4),
        (Action::Tap(1), 2),
        (Action::Undo, 4),
        (Action::Redo, 2),
        (Action::Hint, 2),
        (Action::Restart, 4),
        (Action::Shuffle, 4),
        (Action::Rewind, 4),
        (Action::Untimed, 4),
        (Action::Tick { ms: 16.5, target: Some([1.0, 2.0]) }, 4),
    ] {
        assert_eq!(act(&mut engine, Game::Link, action)["left"], left, "{action:?}");
    }
    assert_eq!(engine.start(None, Setup::default()).err().unwrap().kind(), ErrorKind::BadArgument);
}

#[test]
fn slow_work_runs_on_another_thread() {
    let mut engine = after_taps(&[]);
    let mut answer = engine.rehearse("flip:1x1:0", vec![0]).unwrap();
    let view = loop {
        // `Answer` is exhaustive.
        match answer {
            Answer::Ready(view) => break view,
            Answer::Pending(job) => {
                answer = engine.resume(std::thread::spawn(|| job.run()).join().unwrap()).unwrap();
            }
        }
    };
    assert_eq!(json!(view)["status"], "won");

    start(&mut engine, Game::Slide, json!({ "custom": { "cols": 3, "rows": 3 } }));
    if let Some(chore) = engine.chore() {
        std::thread::spawn(chore).join().unwrap();
    }
    assert!(open(&mut engine, Game::Slide)["par"].is_u64());
}

#[test]
fn changes_say_which_files_to_save_and_how_soon() {
    // `Urgency` is exhaustive.
    let rank = |urgency| match urgency {
        Urgency::Unchanged => 0,
        Urgency::Whenever => 1,
        Urgency::Soon => 2,
        Urgency::Now => 3,
        Urgency::Awaited => 4,
    };
    let all = [Urgency::default(), Urgency::Whenever, Urgency::Soon, Urgency::Now, Urgency::Awaited];
    assert!(all.is_sorted() && all.map(rank) == [0, 1, 2, 3, 4]);

    let mut engine = after_taps(&[]);
    assert_eq!(engine.take_urgency(), Urgency::Awaited);
    assert_eq!(engine.take_unsaved(), BTreeSet::from([FLIP, File::Settings]));
    assert_eq!((engine.take_urgency(), engine.take_unsaved()), (Urgency::Unchanged, BTreeSet::new()));
    act(&mut engine, Game::Flip, Action::Tap(0));
    assert_eq!((engine.take_urgency(), engine.take_unsaved()), (Urgency::Now, BTreeSet::from([FLIP])));
}

#[test]
fn a_file_carries_its_records_and_rounds_and_is_refused_whole() {
    let (mut old, mut new) = (after_taps(&[0, 1]), Engine::new(2));
    let settings = old.configure(Map::from_iter([("theme".into(), json!("dark"))])).unwrap();
    assert_ne!(settings, Settings::default());
    assert_eq!(serde_json::from_value::<Settings>(json!(settings)).unwrap(), settings);
    for file in File::all() {
        let snapshot = old.snapshot(file);
        assert_eq!(snapshot.file(), file);
        new.load(file, snapshot.into_json()).unwrap();
    }
    let reports = |engine: &Engine| {
        (engine.overview(Some("2027-01-31")), engine.levels(Game::Flip, None), engine.trophies())
    };
    assert_eq!(reports(&new), reports(&old));
    assert_eq!(json!(new.trophies())["stars"], 3);

    let mut illegal: Value = serde_json::from_str(include_str!("../../../tests/saves/v1/flip.json")).unwrap();
    illegal["rounds"][0]["round"]["steps"][0] = json!(99);
    for (json, kind) in [
        (illegal, ErrorKind::SaveDamaged),
        (json!({}), ErrorKind::SaveDamaged),
        (json!({ "version": 99 }), ErrorKind::SaveNewer),
    ] {
        assert_eq!(new.load(FLIP, json).unwrap_err().kind(), kind);
    }
    assert_eq!(reports(&new), reports(&old));
    assert_eq!(open(&mut new, Game::Flip)["moves"], 2);
}

#[test]
fn a_merge_settles_clashes_either_way() {
    for (replace, moves) in [(false, 2), (true, 1)] {
        let (mut ours, backup) = (after_taps(&[0, 1]), after_taps(&[5]));
        assert_eq!(ours.clashes_with(&backup), [Game::Flip]);
        ours.merge(backup, replace);
        assert_eq!(open(&mut ours, Game::Flip)["moves"], moves);
    }
}
