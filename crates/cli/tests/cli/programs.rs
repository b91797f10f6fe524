//! Matches against other programs.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
};

use crate::run::{fresh, output};

/// Every program inherits the pipe for errors, so that stays open as long as any of them runs.
fn spawn(program: &str, options: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_kalaha"))
        .args(["match", &format!("program:{program}")])
        .args(options.split_whitespace())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The result and the errors, once no program is left.
fn play(program: &str, options: &str) -> [String; 2] {
    let ended = spawn(program, options).wait_with_output().unwrap();
    [ended.stdout, ended.stderr].map(|text| String::from_utf8(text).unwrap())
}

#[test]
fn the_manuals_example_plays_as_it_says() {
    let manual = include_str!("../../../../docs/command.md");
    let (program, rest) = manual.split_once("```js\n").unwrap().1.split_once("```").unwrap();
    let shown = rest.split_once("$ kalaha match 'program:node bot.mjs' ").unwrap().1;
    let (options, result) = shown.split_once("```").unwrap().0.split_once('\n').unwrap();
    assert!(program.lines().count() <= 10);
    fs::write(fresh("bot.mjs"), program).unwrap();
    assert_eq!(play("node bot.mjs", options), [result, ""]);
}

#[test]
fn a_program_that_answers_in_json_plays_under_any_rules_and_its_games_are_links() {
    let (rules, links) = ("--rules finisher,late-end", fresh("links.txt"));
    let own = format!("'{}' move --level hard {rules}", env!("CARGO_BIN_EXE_kalaha"));
    let options = format!("medium --games 4 {rules} --links links.txt --site https://example.org");
    let [result, errors] = play(&own, &options);
    assert!(errors.is_empty() && result.contains("4 won, 0 drawn, 0 lost"), "{result}{errors}");
    let links = fs::read_to_string(links).unwrap();
    assert!(links.lines().all(|it| it.starts_with("https://example.org/gennemgang/#check=")));
    assert_eq!(output("replay", links).matches(" -\n").count(), 4);
}

#[test]
fn a_foul_loses_the_game_and_leaves_nothing_running() {
    for (program, time, cause) in [
        ("false", "600", "it ended without an answer"),
        ("sh -c 'sleep 9999 & sleep 9999'", "0.1", "it gave no answer in 0.1 s"),
        ("yes 7", "600", "it answered \"7\", which is no pit from 1 to 6"),
        ("yes 1", "600", "it chose pit 1, which is empty"),
    ] {
        let [result, errors] = play(program, &format!("easy --games 2 --move-time {time}"));
        assert!(result.contains("0 won, 0 drawn, 2 lost"), "{result}");
        assert_eq!(errors.matches(cause).count(), 2, "{errors}");
    }
}

#[test]
fn a_match_that_is_stopped_takes_its_programs_with_it() {
    let mut running = spawn("sh -c 'echo up >&2; sleep 9999'", "easy --move-time 9999");
    let (mut errors, mut text) = (BufReader::new(running.stderr.take().unwrap()), String::new());
    errors.read_line(&mut text).unwrap();
    let stop = format!("kill -INT {}", running.id());
    assert!(Command::new("sh").args(["-c", &stop]).status().unwrap().success());
    errors.read_to_string(&mut text).unwrap();
    assert!(!running.wait().unwrap().success() && text.contains("the match was stopped"), "{text}");
}

#[test]
fn a_command_that_cannot_run_is_named() {
    for (program, cause) in
        [("./no-such-bot", "cannot start ./no-such-bot"), ("'bot", "not closed"), ("", "a command")]
    {
        let [result, errors] = play(program, "easy");
        assert!(result.is_empty() && errors.contains(cause), "{errors}");
    }
}
