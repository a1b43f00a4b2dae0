//! Generator 2, its scale, fingerprints and analyses, through the library's public items.

mod classroom;
mod daily;
mod golden;
mod rivals;
mod scale;
mod templates;
mod water_sort;

use pourhouse_core::water_sort::Settings2;
use pourhouse_core::{Budget, Code, Generator, Level, Plan};

fn code(text: &str) -> Code {
    Code::read(text).unwrap().unwrap()
}

fn pack<G: Generator>(settings: &G, count: u64) -> Vec<Level<G::Puzzle, G::Details>> {
    let mut plan = Plan::new(code("a"));
    plan.add_stage(settings.clone(), count).unwrap();
    plan.make(&(), &Budget::default()).unwrap()
}

fn settings(colors: u64, change: impl FnOnce(&mut Settings2)) -> Settings2 {
    let mut settings = Settings2::default();
    settings.basic.colors = Some(colors);
    change(&mut settings);
    settings
}

fn scored(colors: u64, min: u64, max: u64) -> Settings2 {
    settings(colors, |all| (all.min_score, all.max_score) = (Some(min), Some(max)))
}
