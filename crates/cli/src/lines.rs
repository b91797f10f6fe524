//! Answers standard input one line at a time.

use std::{
    io::{self, BufRead, BufReader, Bytes, Read, Write},
    mem,
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far more than the longest game, and little enough that any file is safe to pipe in.
const MOST_BYTES: usize = 1 << 16;

/// Prints `answer` to each line that is not blank. A bad line is reported, and the rest go on.
pub fn answer_each(answer: impl FnMut(&str) -> Result<String>) -> Result<ExitCode> {
    read_each(answer, |answer| Ok(say!("{answer}")?))
}

/// Hands what `read` makes of each line that is not blank to `take`, and reports the bad lines.
pub fn read_each<T>(
    mut read: impl FnMut(&str) -> Result<T>,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<ExitCode> {
    let input = decoded(io::stdin().lock()).context("cannot read the input")?;
    let mut lines = Lines { bytes: input.bytes(), is_after_return: false };
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(bytes) = lines.next_line().context("cannot read the input")? else { break };
        let outcome = match text(&bytes) {
            Ok(line) if line.is_empty() => continue,
            line => line.and_then(|line| read(&line)),
        };
        match outcome {
            Ok(item) => take(item)?,
            Err(cause) => {
                status = ExitCode::FAILURE;
                // With nowhere to complain, the exit status still tells.
                let _ = writeln!(io::stderr(), "line {number}: {cause:#}");
            }
        }
    }
    Ok(status)
}

/// The input as UTF-8. Windows PowerShell writes UTF-16, which its byte-order mark gives away.
fn decoded(mut input: impl BufRead + 'static) -> io::Result<Box<dyn BufRead>> {
    let first = input.fill_buf()?.first().copied();
    Ok(match first {
        Some(0xfe | 0xff) => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(input))),
        _ => Box::new(input),
    })
}

/// Splits at LF, CRLF or a lone CR, without waiting to see what follows a CR.
struct Lines<R> {
    bytes: Bytes<R>,
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// The next line, cut just past [`MOST_BYTES`].
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            match (byte, mem::replace(&mut self.is_after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(line)),
                _ if line.len() <= MOST_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

fn text(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MOST_BYTES {
        bail!("the line is longer than {MOST_BYTES} bytes");
    }
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| anyhow!("the line is not text: save the input as UTF-8"))?;
    // Spreadsheets quote a cell that has commas, and joined files have several byte-order marks.
    Ok(text.replace(['"', '\u{feff}'], " ").trim().to_owned())
}
