/// Enough of a bad input to recognise it in an error message.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARS: usize = 20;
    let text = text.trim();
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
