//! Runs the built command.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
};

pub struct Outcome {
    pub is_success: bool,
    pub out: String,
    pub errors: String,
}

pub fn spawn(arguments: &str) -> Child {
    spawn_in(Path::new(env!("CARGO_TARGET_TMPDIR")), arguments)
}

pub fn spawn_in(folder: &Path, arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_kalaha"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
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

pub fn assert_refused(arguments: &str, input: &str, cause: &str) {
    let outcome = run(arguments, input);
    assert!(!outcome.is_success && outcome.errors.contains(cause), "{}", outcome.errors);
    assert!(!outcome.out.contains('\t'), "{}", outcome.out);
}

/// The path of what the command knows as `name`. Whatever was there is deleted.
pub fn fresh(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    path
}
