//! Times the command line and the JavaScript package beside the library:
//! `cargo bench --bench ways_in [-- start | lines | plan | import | javascript]`.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pourhouse_core::water_sort::{Board, warm_up};
use pourhouse_core::{Budget, solve};
use rand::SeedableRng;
use rand::seq::SliceRandom;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pourhouse");
const PASSES: usize = 3;

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    warm_up();
    for (name, part) in [
        ("start", start as fn()),
        ("lines", lines),
        ("plan", plan),
        ("import", import),
        ("javascript", javascript),
    ] {
        if parts.is_empty() || parts.iter().any(|asked| asked == name) {
            part();
        }
    }
}

/// A studio's 2,000 levels: a curve from 5 to 12 colours, with special cups in two stages of five.
fn plan() {
    let stage = |stage: u64| {
        let (colors, score) = (5 + stage * 8 / 100, stage * 6 / 10 + stage % 5 * 4);
        let mut settings = serde_json::json!({
            "count": 20, "colors": colors, "min_score": score, "max_score": score + 15});
        match stage % 10 {
            1 => settings["hidden_layers"] = (2 * colors).into(),
            3 => settings["locked_cups"] = 1.into(),
            6 => settings["receive_only_cups"] = 1.into(),
            8 => settings["one_color_cups"] = 1.into(),
            _ => {}
        }
        settings
    };
    let plan = serde_json::json!({"code": "a", "stages": Vec::from_iter((0..100).map(stage))});
    let mut command = Command::new(PROGRAM);
    command.args(["water-sort", "pack", "--csv", &plan.to_string()]).stdout(Stdio::null());
    let time = timed(|| assert!(command.status().unwrap().success()));
    println!("A plan of 2,000 levels: {time:.1?}");
}

/// Seeded deals of four layers and two empty cups.
fn layouts(colors: u8, count: u64) -> Vec<String> {
    let layout = |seed| {
        let mut layers: Vec<u8> = (0..4 * colors).map(|layer| b'A' + layer % colors).collect();
        layers.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(seed));
        layers.chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/") + "/-/-"
    };
    (0..count).map(layout).collect()
}

/// A file with a JSON body for each board, its cups as lists.
fn bodies_file(layouts: &[String]) -> PathBuf {
    let body = |layout: &String| {
        let cups = layout.split('/').map(|cup| cup.trim_matches('-').chars().collect::<Vec<_>>());
        format!("{}\n", serde_json::json!({"cups": cups.collect::<Vec<_>>()}))
    };
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boards.jsonl");
    std::fs::write(&path, layouts.iter().map(body).collect::<String>()).unwrap();
    path
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// To solve them all on one thread, with no reading or writing.
fn library_time(layouts: &[String]) -> Duration {
    let boards: Vec<Board> = layouts.iter().map(|layout| layout.parse().unwrap()).collect();
    let solve_all =
        || boards.iter().for_each(|one| drop(black_box(solve(one, &Budget::default()))));
    (0..PASSES).map(|_| timed(solve_all)).min().unwrap()
}

fn run(words: &[&str]) -> Duration {
    let mut command = Command::new(PROGRAM);
    command.args(["water-sort", "solve"]).args(words).stdout(Stdio::null());
    timed(|| assert!(command.status().unwrap().success()))
}

fn start() {
    for layout in ["ABAB/BABA/-/-", &layouts(7, 1)[0], &layouts(12, 1)[0]] {
        let mut times: Vec<Duration> = (0..101).map(|_| run(&[layout])).collect();
        times.sort();
        println!(
            "{layout}, from start to exit: median {:.1?}, worst {:.1?}",
            times[50], times[100]
        );
    }
}

fn lines() {
    let layouts = layouts(12, 100_000);
    let (file, library) = (bodies_file(&layouts), library_time(&layouts));
    let program = (0..PASSES).map(|_| run(&["--lines", file.to_str().unwrap()])).min().unwrap();
    let cores = std::thread::available_parallelism().unwrap().get();
    let share = library.div_duration_f64(program) / cores as f64;
    println!(
        "100,000 boards of 12 colours: the library on one core {library:.2?}, --lines on {cores} \
         {program:.2?}, which for each core is {:.0}% of the library's rate",
        100.0 * share
    );
}

/// Levels of 12 colours in three of the shapes that games keep them in, at two sizes.
fn import() {
    const UNITY: &str =
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n";
    let padded = |layout: &String| -> Vec<Vec<u8>> {
        let color = |letter: u8| letter.saturating_sub(b'A' - 1);
        layout.split('/').map(|cup| format!("{cup:-<4}").bytes().map(color).collect()).collect()
    };
    let tubes = |layout: &String, indent: &str| {
        let hex =
            |cup: &[u8]| String::from_iter(cup.iter().map(|color| format!("{color:02x}000000")));
        String::from_iter(
            padded(layout).iter().map(|cup| format!("{indent}- layers: {}\n", hex(cup))),
        )
    };
    for count in [5_000, 50_000] {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("import-{count}"));
        std::fs::create_dir_all(folder.join("assets")).unwrap();
        let write = |name: &str, text: String| std::fs::write(folder.join(name), text).unwrap();
        let (mut levels, mut asset) = (Vec::new(), format!("{UNITY}  levels:\n"));
        for (id, layout) in layouts(12, count).iter().enumerate() {
            levels.push(serde_json::json!({"id": id, "tubes": padded(layout)}));
            asset += &format!("  - id: {id}\n    tubes:\n{}", tubes(layout, "    "));
            write(
                &format!("assets/{id}.asset"),
                format!("{UNITY}  tubes:\n{}", tubes(layout, "  ")),
            );
        }
        write("all.json", serde_json::json!({"levels": levels}).to_string());
        write("all.asset", asset);
        for name in ["all.json", "all.asset", "assets"] {
            let mut command = Command::new(PROGRAM);
            command.args(["water-sort", "import"]).arg(folder.join(name));
            command.stdout(Stdio::null()).stderr(Stdio::null());
            let times = (0..PASSES).map(|_| timed(|| assert!(command.status().unwrap().success())));
            println!("Importing {count} levels from {name}: {:.2?}", times.min().unwrap());
        }
    }
}

fn javascript() {
    let package = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bindings/js");
    assert!(package.join("dist/index.js").exists(), "run bindings/js/build first");
    let layouts = layouts(16, 1000);
    let file = bodies_file(&layouts);
    let bodies = std::fs::read_to_string(&file).unwrap();
    let call =
        |body: &str| pourhouse_operations::call("POST", "/v1/water-sort/solve", body.as_bytes());
    let call_all = || bodies.lines().for_each(|body| assert_eq!(call(body).status, 200));
    let native = (0..PASSES).map(|_| timed(call_all)).min().unwrap();
    println!("1,000 boards of 16 colours, the same calls in native code: {native:.0?}");
    assert!(
        Command::new("node").arg(package.join("bench.js")).arg(file).status().unwrap().success()
    );
}
