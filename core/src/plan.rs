//! Plans, which are how generator 2 makes packs. The choices made here are frozen with it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::in_range;
use crate::generator::LevelOf;
use crate::rng::SeededRng;
use crate::text::counted;
use crate::{Budget, Code, Error, ErrorKind, Fingerprint, Generator, Workers, fingerprint};

/// Where a code's level lies among all that the settings allow, as a fraction of 2^32: which score
/// it has, or which solution. It is known without making the level, so a pack can spread it.
#[derive(Clone, Copy)]
pub(crate) struct Aim(u32);

impl Aim {
    pub(crate) fn of(code: &Code) -> Self {
        Self(SeededRng::for_code(code, "aim 2").word() as u32)
    }

    /// One of `0..count`.
    pub(crate) fn among(self, count: usize) -> usize {
        ((u64::from(self.0) * count as u64) >> 32) as usize
    }
}

/// A pack of generator 2 in stages, in which no level repeats another. A stage's levels spread evenly over what
/// its settings allow, and a longer plan begins with the levels of a shorter one.
///
/// ```
/// use pourhouse_core::water_sort::Settings2;
/// use pourhouse_core::{Budget, Code, Plan};
///
/// let mut plan = Plan::new(Code::classic());
/// for (colors, scores) in [(4, 0..=15), (7, 30..=50)] {
///     let mut settings = Settings2::default();
///     settings.basic.colors = Some(colors);
///     (settings.min_score, settings.max_score) = (Some(*scores.start()), Some(*scores.end()));
///     plan.add_stage(settings, 3)?;
/// }
/// let levels = plan.make(&(), &Budget::default())?;
/// assert!(levels[5].details.difficulty.score >= 30);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan<G: Generator> {
    code: Code,
    stages: Vec<Stage<G::Second>>,
    excluded: BTreeSet<Fingerprint>,
}

#[derive(Clone, Debug)]
struct Stage<G> {
    settings: G,
    /// The places of its levels in the pack.
    places: Range<usize>,
    own_code: Option<Code>,
}

type Made<G> = Result<LevelOf<G>, Error>;
type Levels<G> = Vec<LevelOf<G>>;

const MOST_LEVELS: u64 = 1_000_000;
/// How many levels the workers are given at a time.
const BATCH: usize = 128;
/// How many of a level's codes keep to its aim. Every puzzle at that aim may be taken, so later codes
/// have any aim.
const AIMED_CODES: usize = 8;
/// How many codes for one level may repeat another, where the puzzles are not listed.
const MOST_REPEATS: usize = 500;
/// How many of a level's codes may give no puzzle: for a stage's first level, and for a later one.
const MOST_BLANKS: [usize; 2] = [3, 20];

impl<G: Generator> Plan<G> {
    /// A plan with no stages yet.
    pub fn new(code: Code) -> Self {
        Self { code, stages: Vec::new(), excluded: BTreeSet::new() }
    }

    /// The levels of a plan with one stage, which are generator 2's pack.
    pub(crate) fn single_stage(
        settings: &G,
        code: &Code,
        count: u64,
        workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Levels<G>, Error> {
        let mut plan = Self::new(code.clone());
        plan.add_stage(settings.clone(), count)?;
        plan.make_levels(workers, budget).map_err(|(_, error)| error)
    }

    /// Adds `count` levels at the end. A plan holds at most 1,000,000.
    pub fn add_stage(&mut self, settings: G, count: u64) -> Result<(), Error> {
        self.add(settings, count, None)
    }

    /// Adds a stage whose levels come from its own code, and so are the same wherever it stands in
    /// a plan, unless one would repeat an earlier level.
    pub fn add_stage_with_code(
        &mut self,
        settings: G,
        count: u64,
        code: Code,
    ) -> Result<(), Error> {
        self.add(settings, count, Some(code))
    }

    fn add(&mut self, settings: G, count: u64, own_code: Option<Code>) -> Result<(), Error> {
        let first = self.level_count();
        let count = in_range("count", count, 1..=MOST_LEVELS - first as u64)?;
        let settings = G::Second::from(settings);
        settings.check()?;
        self.stages.push(Stage { settings, places: first..first + count as usize, own_code });
        Ok(())
    }

    /// Keeps a puzzle out of the pack.
    pub fn exclude(&mut self, fingerprint: Fingerprint) {
        self.excluded.insert(fingerprint);
    }

    /// Makes the levels, in the stages' order. A refusal's field begins with `stages[N].`.
    pub fn make(&self, workers: &dyn Workers, budget: &Budget) -> Result<Levels<G>, Error> {
        self.make_levels(workers, budget).map_err(|(stage, error)| {
            match error.field().map(|field| format!("stages[{stage}].{field}")) {
                Some(field) => error.at(field),
                None => error,
            }
        })
    }

    /// An error comes with the number of the stage that failed.
    fn make_levels(
        &self,
        workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Levels<G>, (usize, Error)> {
        let (total, mut taken) = (self.level_count(), self.excluded.clone());
        let mut levels = Vec::new();
        let mut has_resorted = vec![false; self.stages.len()];
        for start in (0..total).step_by(BATCH) {
            let batch = start..total.min(start + BATCH);
            // A level's first code depends on no other level, so the workers can try it ahead.
            let ahead: Vec<OnceLock<Made<G>>> = batch.clone().map(|_| OnceLock::new()).collect();
            let has_failed = AtomicBool::new(false);
            workers.share(batch.clone(), total, &|place| {
                if !has_failed.load(Ordering::Relaxed) {
                    let (settings, mut codes) = self.slot(place);
                    let made = || settings.generate(&codes.draw(), budget);
                    let is_err = ahead[place - start].get_or_init(made).is_err();
                    has_failed.fetch_or(is_err, Ordering::Relaxed);
                }
            });
            for (place, made) in batch.zip(ahead) {
                let has_resorted = &mut has_resorted[self.stage_of(place)];
                let level = self.fill(place, made.into_inner(), &mut taken, has_resorted, budget);
                levels.push(level.map_err(|error| (self.stage_of(place), error))?);
            }
        }
        Ok(levels)
    }

    fn level_count(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.places.end)
    }

    /// The number of the stage that makes the level at this place in the pack.
    pub fn stage_of(&self, place: usize) -> usize {
        self.stages.partition_point(|stage| stage.places.end <= place)
    }

    fn slot(&self, place: usize) -> (&G::Second, Codes) {
        let stage = self.stage_of(place);
        let Stage { settings, places, own_code } = &self.stages[stage];
        // A stage with a code is the first of a plan of its own.
        let (code, stage) = own_code.as_ref().map_or((&self.code, stage), |code| (code, 0));
        (settings, Codes::new(code, stage, place - places.start))
    }

    /// The level of the first of a place's codes that gives a new one. Until its stage
    /// `has_resorted`, a code that gives a last resort counts as one that gives nothing.
    fn fill(
        &self,
        place: usize,
        mut first: Option<Made<G>>,
        taken: &mut BTreeSet<Fingerprint>,
        has_resorted: &mut bool,
        budget: &Budget,
    ) -> Made<G> {
        let (settings, mut codes) = self.slot(place);
        let (found, mut repeats, mut blanks) = (codes.index, 0, 0);
        let most_blanks = MOST_BLANKS[usize::from(found > 0)];
        loop {
            budget.check()?;
            let code = codes.draw();
            let made = first.take().unwrap_or_else(|| settings.generate(&code, budget));
            if !*has_resorted && made.as_ref().is_ok_and(|level| settings.is_last_resort(level)) {
                if blanks + 1 < most_blanks {
                    blanks += 1;
                    continue;
                }
                *has_resorted = true;
            }
            match made {
                Ok(level) if taken.insert(fingerprint(&level.puzzle, budget)?) => return Ok(level),
                Ok(_) => repeats += 1,
                Err(error) => {
                    blanks += 1;
                    if error.kind() != ErrorKind::NoSuchPuzzle || blanks == most_blanks {
                        return Err(error);
                    }
                }
            }
            if repeats == MOST_REPEATS {
                check_some_left(settings, found, taken, budget)?;
                repeats += 1;
            }
        }
    }
}

/// Refuses to go on after many repeats, unless a list shows that some puzzle is still free.
fn check_some_left<G: Generator>(
    settings: &G,
    found: usize,
    taken: &BTreeSet<Fingerprint>,
    budget: &Budget,
) -> Result<(), Error> {
    let all = settings.every_puzzle(budget)?;
    for puzzle in all.iter().flatten() {
        budget.check()?;
        if !taken.contains(&fingerprint(puzzle, budget)?) {
            return Ok(());
        }
    }
    let puzzles = counted(found, "new puzzle");
    let fault = match all {
        Some(_) => format!("These settings allow only {puzzles}"),
        None => format!("Only {puzzles} turned up, and then {MOST_REPEATS} repeats in a row"),
    };
    let lower =
        if found > 0 { format!("Lower `count` to {found}, or widen") } else { "Widen".into() };
    Err(Error::no_such_puzzle("count", format!("{fault}. {lower} the ranges or the sizes.")))
}

/// The codes that are tried in turn for one level of a stage.
struct Codes {
    rng: SeededRng,
    /// The level's place in its stage.
    index: usize,
    aim: u32,
    drawn: usize,
}

impl Codes {
    fn new(code: &Code, stage: usize, index: usize) -> Self {
        /// Steps of the golden ratio cover a circle evenly, wherever they stop.
        const GOLDEN_STEP: u32 = 0x9e37_79b9;

        let first = SeededRng::for_code(code, &format!("stage {stage}")).word() as u32;
        let aim = first.wrapping_add(GOLDEN_STEP.wrapping_mul(index as u32));
        let rng = SeededRng::for_code(code, &format!("stage {stage} level {index}"));
        Self { rng, index, aim, drawn: 0 }
    }

    /// The next code. The first few have the level's aim, to within one part in 128.
    fn draw(&mut self) -> Code {
        self.drawn += 1;
        loop {
            let code = Code::from_bits(self.rng.word());
            if self.drawn > AIMED_CODES || Aim::of(&code).0 >> 25 == self.aim >> 25 {
                return code;
            }
        }
    }
}
