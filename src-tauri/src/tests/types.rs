//! Generates `ui/types.d.ts`, so that the page fails to type-check when an answer changes.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use dimsum_engine::{
    Basket, Error, LevelSummary, Month, Options, PageTypes, Settings, Setup, Trophies, Year,
};
use ts_rs::{Config, TS, TypeVisitor};

use crate::backup::restoring::Restore;
use crate::backup::writing::BackupRefusal;
use crate::commands::reports::{Challenge, Home};
use crate::photos::PhotoInfo;

const REGENERATE: &str = "UPDATE_TYPES=1 cargo test --workspace --lib page_types";

/// Every named type that the visited ones mention.
struct Declarations {
    config: Config,
    seen: BTreeSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            let earlier = self.by_name.insert(name.clone(), text.clone());
            assert!(earlier.is_none_or(|earlier| earlier == text), "two types are called {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

fn generate() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: BTreeSet::new(), by_name: BTreeMap::new() };
    all.visit::<(Home, Setup, Settings, LevelSummary, Trophies, Restore, PhotoInfo, Error)>();
    all.visit::<(Options, PageTypes, BackupRefusal, Basket, Month, Year, Challenge)>();
    all.by_name.remove("PageTypes");
    // Rust flattens these together, which ts-rs cannot express for a union or a generic field.
    for (name, joined) in [
        ("View", "AnyView & { saveFailed: boolean }"),
        ("LinkView", "PuzzleView & LinkFields"),
        ("SlideView", "PuzzleView & SlideFields"),
        ("FlipView", "PuzzleView & FlipFields"),
    ] {
        all.by_name.insert(name.into(), format!("export type {name} = {joined};"));
    }
    let text = all.by_name.into_values().collect::<Vec<_>>().join("\n\n").replace(" \n", "\n");
    // A map of games always has every game.
    let text = text.replace("[key in Game]?", "[key in Game]");
    format!("// Generated from the Rust types. To regenerate: {REGENERATE}\n\n{text}\n")
}

#[test]
fn the_page_types_are_current() {
    // Cargo runs a test in its package's folder.
    let (path, types) = (Path::new("../ui/types.d.ts"), generate());
    let is_current = std::fs::read_to_string(path).is_ok_and(|old| old.replace('\r', "") == types);
    if !is_current {
        assert!(std::env::var_os("UPDATE_TYPES").is_some(), "ui/types.d.ts is stale. Run: {REGENERATE}");
        std::fs::write(path, &types).unwrap();
    }
    assert!(!types.contains("bigint"), "JSON has no bigint");
}
