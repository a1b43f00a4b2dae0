//! Runs the program, in the folder that Cargo keeps for tests.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Ran {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!((self.status, &*self.errors), (0, ""));
        serde_json::from_str(&self.output).unwrap()
    }

    pub fn lines(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run_with(words: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourhouse"));
    // A mistake in the server's settings is no concern of an operation's.
    command.env("POURHOUSE_PORT", "eighty").current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.args(words.split(' ')).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || pipe.write_all(&input));
    let ran = child.wait_with_output().unwrap();
    let [output, errors] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    Ran { status: ran.status.code().unwrap(), output, errors }
}

pub fn run(words: &str) -> Ran {
    run_with(words, "")
}

pub fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
