//! Text from a file that an editor may have saved again.

/// Reads UTF-8 or UTF-16 of either byte order, with or without a byte-order mark.
pub(super) fn decode_text(bytes: &[u8]) -> Option<String> {
    // JSON starts with an ASCII character, so a zero byte gives UTF-16 away.
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    }?;
    // Old Windows tools end a file with Ctrl+Z.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0');
    Some(text.trim_matches(is_padding).to_owned())
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}
