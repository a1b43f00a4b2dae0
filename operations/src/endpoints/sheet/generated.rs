//! A sheet of levels that are made for it.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pourhouse_core::{Code, Play};
use serde::Deserialize;
use utoipa::IntoParams;

use super::deal::deal;
use super::{Options, Tally, most_puzzles};
use crate::draw::{Drawn, Exercise, Origin, Sheet};
use crate::endpoints::levels::{Source, giving_levels, pack_size};
use crate::endpoints::wanted::Wanted;
use crate::input::{Arguments, Parameter};
use crate::kinds::{Kind, LevelOf};
use crate::language::Language;
use crate::operation::{Answer, Context, Description, Group, Html, Limits, Operation, tags};
use crate::problem::{Problem, ProblemKind};
use crate::reason::BareReason;

/// The most puzzles that a pupil gets without being asked for.
const MOST_ON_A_PAGE: u64 = 4;

#[derive(Deserialize, IntoParams)]
struct Size {
    /// How many puzzles: 10 by default, and at most 100 on a server. With `copies` it is how many
    /// each pupil gets, and by default as many as fit one page, up to 4.
    #[param(minimum = 1, maximum = 100)]
    count: Option<u64>,
}

/// Every parameter as it was given, so that a sheet can say how to make it and its puzzles again.
struct AsGiven(BTreeMap<String, String>);

impl Group for AsGiven {
    fn parameters() -> Vec<Parameter> {
        Vec::new()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        arguments.read().map(Self)
    }
}

impl AsGiven {
    /// The same query string with this code, and without the parameters that are `left_out`.
    fn query_with(&self, code: &Code, left_out: &[&str]) -> String {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

        let escaped = |value: &str| utf8_percent_encode(value.trim(), ESCAPED).to_string();
        let mut query = format!("code={}", escaped(code.as_str()));
        for (name, value) in &self.0 {
            if !["code", "time_limit_ms"].iter().chain(left_out).any(|other| other == name) {
                query += &format!("&{name}={}", escaped(value));
            }
        }
        query
    }
}

type Look<K> = <<K as Kind>::Puzzle as Drawn>::Options;
type SheetQuery<K> = (Size, Wanted<K>, Source, Options, Look<K>, AsGiven);

pub(super) fn operation<K: Kind<Puzzle: Drawn>>() -> Operation {
    let description = Description::of_kind::<K>("sheet")
        .tagged(tags::WORKSHEETS)
        .summary(format_args!("Make a printable sheet of {} puzzles", K::NOUN))
        .details(
            "Lays out the levels of the `pack` with the same parameters, for A4 or Letter, with \
             room to write. With `copies`, each pupil gets a page of other puzzles. The answer \
             key comes last, and only it has the code.",
        )
        .generates()
        .redirects();
    Operation::new(giving_levels(description), sheet::<K>)
}

fn sheet<K: Kind<Puzzle: Drawn>>(
    (Size { count }, wanted, source, options, look, mut given): SheetQuery<K>,
    (): (),
    context: &Context,
) -> Result<Answer<Html>, Problem> {
    if source.code.is_none() && !options.with_key {
        let detail = "Without its key a sheet shows no code, so the key could never be made. Give a \
                      `code` of your own, such as the class's name, and keep it.";
        return Err(Problem::invalid("code", detail));
    }
    let (code, copies) = (source.code_or_drawn(context), options.copies.unwrap_or(1));
    let make = |copies: u64, count: u64, language: Language| {
        let (levels, pages) = choose(&wanted, &code, copies, count, context)?;
        let mut tally = Tally { context, field: "count", bytes: 0 };
        let title = K::Puzzle::title(language);
        let mut sheet = Sheet { title, language, pages: Vec::new(), origin: None };
        for places in pages {
            let mut page = Vec::new();
            for level in places.into_iter().map(|place| &levels[place]) {
                let play = Play::new(level.puzzle.clone())?;
                let (answer, rule) = (Ok(&*level.moves), &options.rule);
                let mut exercise =
                    Exercise::new(&play, answer, &look, rule, language, context.overtime)?;
                exercise.query = given.query_with(&level.code, SHEETS_OWN);
                page.push(tally.add(exercise)?);
            }
            sheet.pages.push(page);
        }
        Ok(sheet)
    };
    let mut sheet = match (count, options.copies) {
        // The number of puzzles decides which they are, so it must not depend on the language.
        (None, Some(_)) => {
            fill_a_page(&|copies, count| make(copies, count, Language::default()), copies)?
        }
        _ => make(copies, pack_size(count, context)?, context.language)?,
    };
    if sheet.language != context.language {
        sheet = make(copies, sheet.pages[0].len() as u64, context.language)?;
    }
    if options.copies.is_some() {
        // What fits a page may change with the layout, but the address must keep its puzzles.
        given.0.insert("count".into(), sheet.pages[0].len().to_string());
    }
    sheet.origin = Some(Origin {
        code: code.to_string(),
        folder: format!("{}{}", context.path_prefix, K::path("")),
        query: given.query_with(&code, &[]),
    });
    Ok(options.answer(&sheet))
}

/// The parameters that `generate` does not take.
const SHEETS_OWN: &[&str] = &["count", "copies", "solution", "show_hidden"];

/// The sheet with the most puzzles for each pupil that the page, the settings and the limits allow.
fn fill_a_page(
    make: &dyn Fn(u64, u64) -> Result<Sheet, Problem>,
    copies: u64,
) -> Result<Sheet, Problem> {
    // A few levels show cheaply that large boards will not fit.
    let sample = make(1, MOST_ON_A_PAGE).map(|sample| sample.most_on_a_page() as u64);
    for count in (2..=sample.unwrap_or(u64::MAX).min(MOST_ON_A_PAGE)).rev() {
        match make(copies, count) {
            Ok(sheet) if sheet.fits() => return Ok(sheet),
            Err(problem) if !matches!(problem.field(), Some("count" | "copies")) => {
                return Err(problem);
            }
            _ => {}
        }
    }
    make(copies, 1)
}

/// Levels, and the places among them of those on each page.
type Chosen<K> = (Vec<LevelOf<K>>, Vec<Vec<usize>>);

fn choose<K: Kind>(
    wanted: &Wanted<K>,
    code: &Code,
    copies: u64,
    count: u64,
    context: &Context,
) -> Result<Chosen<K>, Problem> {
    if copies == 1 {
        return Ok((wanted.pack(code, count, context)?, vec![(0..count as usize).collect()]));
    }
    let needed = check_total(copies, count, context)?;
    // With puzzles to spare, the pages can be more alike. It matters most with few on each.
    let mut spare = (needed / 2).max((4 * copies).min(600).saturating_sub(needed));
    check_memory(wanted, code, needed + spare, context)?;
    let levels = loop {
        match wanted.pack(code, needed + spare, context) {
            Err(problem) if problem.field() != Some("count") => return Err(problem),
            Err(problem) if spare == 0 => return Err(too_few(&problem, copies, count)),
            Err(_) => spare /= 2,
            Ok(levels) => break levels,
        }
    };
    let efforts: Vec<u64> = levels.iter().map(K::effort).collect();
    Ok((levels, deal(&efforts, copies as usize, count as usize)))
}

fn check_total(copies: u64, count: u64, context: &Context) -> Result<u64, Problem> {
    let (total, most) = (copies.saturating_mul(count), most_puzzles(context));
    if total > most {
        let detail = format!(
            "`copies` times `count` is {copies} × {count}, over the limit of {most} puzzles. \
             Lower one of them."
        );
        let reason = BareReason::new("too_many_puzzles").with("most", most);
        return Err(Problem::over_limit("copies", detail).because(reason));
    }
    Ok(total)
}

/// Judges by the start of a pack whether a server has the memory for all of it.
fn check_memory<K: Kind>(
    wanted: &Wanted<K>,
    code: &Code,
    count: u64,
    context: &Context,
) -> Result<(), Problem> {
    const SAMPLE: u64 = 50;

    if let (Some(bytes), Limits::Shared { .. }) = (K::SOLUTION_BYTES, context.limits)
        && let Ok(levels) = wanted.pack(code, SAMPLE, context)
    {
        let expected = levels.iter().map(bytes).sum::<usize>() as u64 * count / SAMPLE;
        // The other half is for the sheet.
        if expected > context.budget.bytes() as u64 / 2 {
            return Err(Problem::out_of_memory());
        }
    }
    Ok(())
}

/// A pack's advice on its `count` would mislead here.
fn too_few(problem: &Problem, copies: u64, count: u64) -> Problem {
    let fault = problem.detail().split(". ").next().unwrap_or_default();
    let detail = format!(
        "{fault}, and {copies} pages of {count} need {}. Lower `copies` or `count`, or widen the \
         move range or the sizes.",
        copies * count
    );
    let needed = copies * count;
    let reason = BareReason::new("too_few_puzzles").with("needed", needed);
    Problem::new(ProblemKind::NoSuchPuzzle, detail).within("copies").because(reason)
}
