//! Runs the built command.
#![allow(clippy::unwrap_used)]

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

pub struct Outcome {
    pub is_success: bool,
    pub out: String,
    pub errors: String,
}

pub fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_kalaha"))
        .args(arguments.split_whitespace())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
    let (mut child, input) = (spawn(arguments), input.into());
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(!errors.contains("panicked"), "{errors}");
    Outcome { is_success: output.status.success(), out, errors }
}

/// The output of a run that must go well.
pub fn output(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let outcome = run(arguments, input);
    assert!(outcome.is_success && outcome.errors.is_empty(), "{}{}", outcome.out, outcome.errors);
    outcome.out
}
