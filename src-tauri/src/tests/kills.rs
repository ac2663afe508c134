//! What a launch makes of writes, migrations and restores that a kill has stopped.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use dimsum_engine::{Engine, File, Part};
use serde_json::{Value, json};
use tauri::Manager;
use tauri::test::MockRuntime;

use super::fixture;
use super::player::{Player, copy_files, eventually, files_in, make_readable, make_unreadable, part_named};
use crate::lock;
use crate::storage::copies::Step;
use crate::storage::loading::DataFolder;

/// A launch with no saver, so that a test takes the steps of its writes one by one.
struct Launch {
    folder: DataFolder<MockRuntime>,
    unsaved: BTreeSet<Part>,
}

impl Launch {
    /// A kill is never damage, so there is no notice.
    fn new(idle: &Player, folder: &Path) -> Self {
        let (folder, unsaved) = DataFolder::open(idle.shell.webview.app_handle(), folder, Engine::new(0));
        assert_eq!(json!(lock(&folder.notices).list()), json!([]));
        Self { folder, unsaved }
    }

    fn steps(&self, part: Part) -> Vec<Step> {
        let file = self.folder.file(part).unwrap();
        file.usual.steps(file.times())
    }

    fn take(&self, part: Part, step: Step, json: &Value) {
        self.folder.file(part).unwrap().usual.take(step, &self.folder.handle, json).unwrap();
    }

    fn json(&self, part: Part) -> Value {
        lock(&self.folder.engine).snapshot_part(part).into_json()
    }

    fn state(&self) -> Vec<Value> {
        File::all().map(|file| lock(&self.folder.engine).snapshot(file).into_json()).collect()
    }
}

/// Cuts a part's draft short, as a kill in the middle of writing it does.
fn tear_draft(folder: &Path, part: Part) {
    let draft = folder.join(format!("{}.tmp", part.name()));
    fs::write(&draft, &fs::read(&draft).unwrap()[..9]).unwrap();
}

/// Launches, and writes `json` until the kill. Gives what that launch found, and whether the write was promoted.
fn write_until(
    idle: &Player,
    folder: &Path,
    part: Part,
    json: &Value,
    (steps, torn): (usize, bool),
) -> (Value, bool) {
    let launch = Launch::new(idle, folder);
    let taken: Vec<_> = launch.steps(part).into_iter().take(steps).collect();
    for &step in &taken {
        launch.take(part, step, json);
    }
    if torn && taken.last() == Some(&Step::WriteDraft) {
        tear_draft(folder, part);
    }
    let mut own_steps = taken.iter().skip_while(|&&step| step != Step::WriteDraft);
    (launch.json(part), own_steps.any(|&step| step == Step::Promote))
}

#[test]
fn two_writes_that_stop_at_any_steps_lose_only_themselves() {
    let (player, idle) = (Player::new(), Player::new());
    let versions = [2, 3, 4].map(|level| {
        player.win("flip", json!({ "level": level }));
        player.start("flip", json!({ "level": 5 + level }));
        ["flip-classic", "flip-records"].map(|name| player.part(name))
    });
    for (at, name) in ["flip-classic", "flip-records"].into_iter().enumerate() {
        let (part, [first, second, third]) = (part_named(name), versions.each_ref().map(|parts| &parts[at]));
        let stops = || (0..=12).map(|steps| (steps, false)).chain([(1, true), (6, true), (7, true)]);
        for (once, twice) in stops().flat_map(|once| stops().map(move |twice| (once, twice))) {
            let folder = tempfile::tempdir().unwrap();
            let write = |json, stop| write_until(&idle, folder.path(), part, json, stop);
            write(first, (usize::MAX, false));
            let (_, is_second_done) = write(second, once);
            let (shown, is_third_done) = write(third, twice);
            let (found, _) = write(third, (0, false));
            assert!(&shown == second || !is_second_done && &shown == first, "{name} {once:?}");
            assert!(&found == third || !is_third_done && found == shown, "{name} {once:?} {twice:?}");
        }
    }
}

#[test]
fn a_kill_at_each_step_of_the_migration_from_format_1_loses_nothing() {
    kill_each_step_of_migration(1);
}

#[test]
fn a_kill_at_each_step_of_the_migration_from_format_2_loses_nothing() {
    kill_each_step_of_migration(2);
}

fn kill_each_step_of_migration(version: u32) {
    let (idle, folder) = (Player::new(), tempfile::tempdir().unwrap());
    copy_files(&fixture::folder(version), folder.path());
    let launch = Launch::new(&idle, folder.path());
    let whole = launch.state();
    assert!(launch.unsaved.len() > 15);
    let assert_whole_after_a_kill = |part: Part, step, torn| {
        let killed = tempfile::tempdir().unwrap();
        copy_files(folder.path(), killed.path());
        if torn {
            tear_draft(killed.path(), part);
        }
        // The next launch finishes the migration, and the one after it finds the result.
        let mut next = Player::with_saves(killed.path());
        for _ in 0..2 {
            let state = next.state();
            assert_eq!(
                File::all().map(|file| state[file.name()].clone()).collect::<Vec<_>>(),
                whole,
                "{} {step:?}",
                part.name()
            );
            assert!(next.notices().is_empty(), "{} {step:?}", part.name());
            next.relaunch(|_| {});
        }
    };
    for &part in &launch.unsaved {
        for step in launch.steps(part) {
            launch.take(part, step, &launch.json(part));
            match step {
                // These change nothing that a launch can see.
                Step::SyncDraft | Step::SetAsideDamaged | Step::SyncFolder => {}
                _ => assert_whole_after_a_kill(part, step, false),
            }
            if step == Step::WriteDraft {
                assert_whole_after_a_kill(part, step, true);
            }
        }
    }
}

#[test]
fn a_file_of_format_1_stays_until_all_that_it_holds_is_written_elsewhere() {
    let player = Player::after(|folder| {
        copy_files(&fixture::folder(1), folder);
        make_unreadable(&folder.join("flip-daily.spare.tmp"));
        make_unreadable(&folder.join("flip-daily.json"));
    });
    assert_eq!(player.refusal("flush", json!({})), "disk");
    assert_eq!(
        fs::read(player.path("flip.json")).unwrap(),
        fs::read(fixture::folder(1).join("flip.json")).unwrap()
    );
    assert!(player.is_on_disk("link"));
}

#[test]
fn a_restore_that_is_not_all_on_disk_gives_a_notice_until_it_is_seen_or_done_again() {
    let backup = fixture::folder(1).join("backup.json");
    for is_done_again in [false, true] {
        let mut player = Player::new();
        make_unreadable(&player.path("flip-records.tmp"));
        player.restore(&backup);
        player.relaunch(|folder| make_readable(&folder.join("flip-records.tmp")));
        player.relaunch(|_| {});
        assert_eq!(player.notices(), ["restoreInterrupted settings"]);
        if is_done_again {
            assert_eq!(player.restore(&backup)["leftOut"], json!([]));
            assert_eq!(player.stars("flip"), 2);
        } else {
            player.ok("dismiss", json!({ "id": player.home()["notices"][0]["id"] }));
        }
        assert!(player.notices().is_empty());
        player.relaunch(|_| {});
        assert!(player.notices().is_empty());
    }
}

#[test]
fn a_restore_that_is_saved_late_leaves_no_notice() {
    let player = Player::new();
    make_unreadable(&player.path("flip-records.tmp"));
    let answer = player.restore(&fixture::folder(1).join("backup.json"));
    assert_eq!(answer["leftOut"], json!([{ "kind": "notSaved", "file": "flip", "count": 1 }]));
    make_readable(&player.path("flip-records.tmp"));
    eventually("the journal is gone", || !player.path("restoring").exists());
    assert!(player.is_on_disk("flip-records"));
}

#[test]
fn a_file_that_arrives_while_a_draft_is_written_is_not_replaced() {
    let (other, idle) = (Player::new(), Player::new());
    other.win("flip", json!({ "level": 1 }));
    other.start("flip", json!({ "level": 4 }));
    other.tap("flip", 0);
    other.flush();
    for part in ["flip-records", "flip-classic"].map(part_named) {
        let folder = tempfile::tempdir().unwrap();
        let launch = Launch::new(&idle, folder.path());
        copy_files(&other.path(""), folder.path());
        // This begins after the look for changes that `PartFile::write` takes.
        let written =
            launch.folder.file(part).unwrap().usual.write(2, &launch.folder.handle, &launch.json(part));
        assert!(written.is_err());
        assert_eq!(files_in(folder.path()), files_in(&other.path("")));
    }
}
