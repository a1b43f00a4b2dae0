//! The program as an operator meets it: flags, variables, signals and the log.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

type Variables<'a> = &'a [(&'a str, &'a str)];

fn command(flags: &[&str], variables: Variables) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourhouse"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("POURHOUSE_")) {
        command.env_remove(name);
    }
    command.env_remove("PORT").args(flags).envs(variables.iter().copied());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What the program says when it will not start.
fn complaint(flags: &[&str], variables: Variables) -> String {
    let output = command(flags, variables).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

struct Program {
    process: Child,
    address: String,
}

impl Program {
    fn start(flags: &[&str], variables: Variables) -> Self {
        let process = command(flags, variables).spawn().unwrap();
        let mut program = Self { process, address: String::new() };
        let mut lines = BufReader::new(program.process.stdout.take().unwrap()).lines();
        let [open, docs] = [(); 2].map(|()| lines.next().expect("it did not start").unwrap());
        program.address = open.split_once("http://").unwrap().1.into();
        assert!(docs.ends_with(&format!("http://{}/docs", program.address)), "{docs}");
        program
    }

    fn begin(&self, line: &str, body: &str) -> TcpStream {
        self.begin_with(line, "", body)
    }

    fn begin_with(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let headers = format!("{headers}Connection: close\r\nContent-Length: {}", body.len());
        stream
            .write_all(
                format!("{line} HTTP/1.1\r\nHost: test\r\n{headers}\r\n\r\n{body}").as_bytes(),
            )
            .unwrap();
        stream
    }

    fn ask(&self, line: &str, body: &str) -> String {
        all_of(self.begin(line, body))
    }

    /// Signals the program, and gives its log once it has ended well.
    #[cfg(unix)]
    fn stop(&mut self, signal: rustix::process::Signal) -> String {
        let id = rustix::process::Pid::from_child(&self.process);
        rustix::process::kill_process(id, signal).unwrap();
        let log = all_of(self.process.stderr.take().unwrap());
        assert!(self.process.wait().unwrap().success(), "{log}");
        log
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn all_of(mut source: impl Read) -> String {
    let mut text = String::new();
    source.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn every_flag_has_a_variable_and_is_in_the_operators_page() {
    let output = command(&["--help"], &[]).output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && help.contains("Examples:"));
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/operations.md");
    let page = std::fs::read_to_string(page).unwrap();
    let lines = help.lines().filter(|line| line.ends_with('>'));
    let flags: Vec<_> =
        lines.filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.contains(&"port") && flags.contains(&"cache-mib"), "{help}");
    for flag in flags {
        let variable = format!("POURHOUSE_{}", flag.to_uppercase().replace('-', "_"));
        assert!(help.contains(&variable), "--{flag} has no variable");
        assert!(page.contains(&format!("`--{flag}`")), "--{flag} is not in the docs");
    }
}

/// A port that is taken shows which one the program chose, without a race for a free one.
#[test]
fn the_port_comes_from_the_flag_then_its_variable_then_port() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = &*taken.local_addr().unwrap().port().to_string();
    for said in [
        complaint(&["--port", port], &[("POURHOUSE_PORT", "0"), ("PORT", "0")]),
        complaint(&[], &[("POURHOUSE_PORT", port), ("PORT", "0")]),
        complaint(&[], &[("PORT", port)]),
    ] {
        assert!(said.contains(&format!("cannot listen on 127.0.0.1:{port}")), "{said}");
        assert!(said.contains("Try another --host or --port"), "{said}");
    }
}

#[test]
fn variables_are_settings_and_flags_come_first() {
    let variables = [("POURHOUSE_MAX_TIME_LIMIT_MS", "700"), ("POURHOUSE_RATE_LIMIT", "1000")];
    let program = Program::start(&["--port=0", "--rate-limit=1"], &variables);
    let ask = || program.ask("GET /v1/jugs/generate?time_limit_ms=701", "");
    assert!(ask().contains("the limit of 700"));
    assert!(ask().starts_with("HTTP/1.1 429"));
}

#[test]
fn blank_variables_and_the_port_that_kubernetes_sets_are_not_settings() {
    let variables = [
        ("PORT", "0"),
        ("POURHOUSE_PORT", "tcp://192.0.2.1:80"),
        ("POURHOUSE_RATE_LIMIT", ""),
        ("POURHOUSE_TRUSTED_PROXIES", " "),
    ];
    assert!(Program::start(&[], &variables).ask("GET /readyz", "").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_wrong_setting_is_named() {
    assert!(complaint(&["--prot=1"], &[]).contains("--port"));
    assert!(complaint(&["--searches=0"], &[]).contains("--searches"));
    assert!(complaint(&["--cors-origins=puzzles.example"], &[]).contains("a scheme and a host"));
    assert!(complaint(&[], &[("POURHOUSE_TRUSTED_PROXIES", "nginx")]).contains("10.0.0.0/8"));
    assert!(complaint(&[], &[("PORT", "eighty")]).contains("PORT is \"eighty\""));
}

#[cfg(unix)]
#[test]
fn the_log_is_json_and_holds_no_query_body_board_or_code() {
    let mut program = Program::start(&["--port=0", "--log=trace"], &[]);
    let board = r#"{"cups":[["swordfish","b"],["b","swordfish"],[]],"capacity":2}"#;
    let asked = [
        ("GET /v1/jugs/generate?code=swordfish", "", "/v1/jugs/generate", 200),
        ("GET /v1/jugs/generate?swordfish=1", "", "/v1/jugs/generate", 422),
        ("GET /v1/water-sort/levels/swordfish", "", "/v1/water-sort/levels/{number}", 422),
        ("GET /swordfish", "", "unmatched", 404),
        ("swordfish /healthz", "", "/healthz", 405),
        ("POST /v1/water-sort/solve", board, "/v1/water-sort/solve", 200),
        ("POST /v1/water-sort/solve", "swordfish", "/v1/water-sort/solve", 400),
    ];
    let answers = asked.map(|(line, body, ..)| program.ask(line, body));
    assert!(program.ask("GET /swordfish is not HTTP", "").starts_with("HTTP/1.1 400"));
    let log = program.stop(rustix::process::Signal::TERM);
    assert!(!log.contains("swordfish"), "{log}");

    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let requests: Vec<_> = lines.filter(|line| line["target"] == "request").collect();
    assert_eq!(requests.len(), asked.len(), "{log}");
    for ((line, answer), (.., route, status)) in requests.iter().zip(answers).zip(asked) {
        assert_eq!((&line["route"], &line["status"]), (&json!(route), &json!(status)));
        let id = line["request_id"].as_str().unwrap();
        assert!(answer.contains(&format!("x-request-id: {id}\r\n")), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_well_formed_traceparent_reaches_the_log() {
    let mut program = Program::start(&["--port=0"], &[]);
    let parent = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
    for given in [parent, &parent.replace("abc", "xyz"), "00-1-2-01"] {
        all_of(program.begin_with("GET /healthz", &format!("traceparent: {given}\r\n"), ""));
    }
    let log = program.stop(rustix::process::Signal::INT);
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let requests = lines.filter(|line| line["target"] == "request");
    let logged: Value = requests.map(|line| line["traceparent"].clone()).collect();
    assert_eq!(logged, json!([parent, null, null]));
}

#[test]
fn the_health_command_tells_whether_the_server_answers() {
    let program = Program::start(&["--port=0"], &[]);
    let port = program.address.rsplit(':').next().unwrap().to_owned();
    let variables = [("POURHOUSE_HOST", "::"), ("POURHOUSE_PORT", &port)];
    assert!(command(&["health"], &variables).status().unwrap().success());
    drop(program);
    assert!(complaint(&["health"], &variables).contains("is not healthy"));
}

#[cfg(unix)]
#[test]
fn after_sigterm_an_idle_server_is_not_ready_until_its_drain_is_over() {
    let program = Program::start(&["--port=0", "--drain-seconds=600"], &[]);
    let id = rustix::process::Pid::from_child(&program.process);
    rustix::process::kill_process(id, rustix::process::Signal::TERM).unwrap();
    while program.ask("GET /readyz", "").starts_with("HTTP/1.1 200") {}
    assert!(program.ask("GET /readyz", "").starts_with("HTTP/1.1 503"));
    assert!(program.ask("GET /v1/jugs/generate", "").starts_with("HTTP/1.1 200"));
}

#[cfg(unix)]
#[test]
fn the_log_can_be_turned_down() {
    let mut program = Program::start(&["--port=0"], &[("POURHOUSE_LOG", "warn")]);
    program.ask("GET /healthz", "");
    assert_eq!(program.stop(rustix::process::Signal::TERM), "");
}

/// Two searches run and three wait. None would end for ten minutes.
#[cfg(unix)]
fn searches_are_answered_after(signal: rustix::process::Signal) {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    let mut program = Program::start(&["--port=0", "--max-time-limit-ms=600000"], &[]);
    let callers = [1, 2, 3, 4, 5].map(|seed| {
        let mut layers: Vec<u8> = (0..288).map(|layer| (layer % 48) as u8).collect();
        layers.shuffle(&mut rand::rngs::StdRng::seed_from_u64(seed));
        let cups: Vec<_> = layers.chunks(6).collect();
        let board = json!({"cups": cups, "empty_cups": 4, "rules": "ball"});
        program.begin("POST /v1/water-sort/solve?time_limit_ms=600000", &board.to_string())
    });
    let deadline = Instant::now() + Duration::from_secs(20);
    while !program.ask("GET /metrics", "").contains("pourhouse_searches_total 5\n") {
        assert!(Instant::now() < deadline, "the searches did not begin");
        std::thread::sleep(Duration::from_millis(100));
    }
    let answers = callers.map(|caller| std::thread::spawn(|| all_of(caller)));
    program.stop(signal);
    for answer in answers.map(|reader| reader.join().unwrap()) {
        assert!(answer.starts_with("HTTP/1.1 200") && answer.ends_with("}\n"), "{answer}");
    }
}

#[cfg(unix)]
#[test]
fn sigterm_answers_every_search_admitted() {
    searches_are_answered_after(rustix::process::Signal::TERM);
}

#[cfg(unix)]
#[test]
fn ctrl_c_answers_every_search_admitted() {
    searches_are_answered_after(rustix::process::Signal::INT);
}

#[test]
fn the_daily_secret_is_never_shown_and_a_short_one_is_refused() {
    const NAME: &str = "POURHOUSE_DAILY_SECRET";
    let short = "hush-hush";
    for said in [complaint(&["--daily-secret", short], &[]), complaint(&[], &[(NAME, short)])] {
        assert!(said.contains("--daily-secret") && said.contains("at least 32"), "{said}");
        assert!(!said.contains("hush"), "{said}");
    }
    let secret = &*"-hush/".repeat(6);
    for words in [&["--help"][..], &["-h"], &["serve", "--help"], &["completions", "zsh"]] {
        let output = command(words, &[(NAME, secret)]).output().unwrap();
        let help = String::from_utf8(output.stdout).unwrap();
        assert!(help.contains("--daily-secret") && !help.contains("hush"), "{words:?}");
    }

    // One replica has it from a flag, and one from a file that ends with a line end.
    let replicas = [
        Program::start(&["--port=0", "--daily-secret", secret], &[]),
        Program::start(&["--port=0"], &[(NAME, &format!("{secret}\n"))]),
    ];
    let [one, other] = replicas.each_ref().map(|replica| {
        let answer = replica.ask("GET /v1/water-sort/daily/2025-03-03?sealed=true", "");
        answer.split_once("\r\n\r\n").unwrap().1.to_owned()
    });
    assert!(one == other && one.contains("\"sealed\":true"), "{one}");
    #[cfg(unix)]
    for mut replica in replicas {
        assert!(!replica.stop(rustix::process::Signal::INT).contains("hush"));
    }
}
