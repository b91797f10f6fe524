//! Two numbers that belong together and are no moves: a score, a decimal value or a time.

use kalaha_rules::{Bowl, Pit, StonesPerPit};

use super::{forms, words::Word};

/// The words without a final score at the end, such as `41-31` or `1-0`. The last can also be two
/// moves that are counted from 0, so it gives a second list. A score with no hyphen, as `41 31`, is
/// a fault if no other word holds several moves.
pub fn without_score(words: Vec<Word>) -> Vec<Vec<Word>> {
    let [before @ .., one, other] = &words[..] else { return vec![words] };
    let Some((own, others)) = one.number().zip(other.number()) else { return vec![words] };
    let stones = usize::from(own) + usize::from(others);
    let is_total = |it: StonesPerPit| usize::from(it.count()) * 2 * Pit::COUNT == stones;
    let is_final = StonesPerPit::ALL.into_iter().any(is_total);
    let is_spaced_score =
        is_large(one) && is_large(other) && before.len() > 1 && !before.iter().any(is_large);
    match (one.gap.trim(), one.is_tied) {
        ("-", false) if stones == 1 => vec![before.to_vec(), words],
        ("-", false) if is_final => vec![before.to_vec()],
        // `33:3` is a move number and its move.
        (":", false) if is_final && usize::from(others) > Pit::COUNT => vec![before.to_vec()],
        _ if is_final && is_spaced_score => vec![[before, &[joined(one, other)]].concat()],
        _ => vec![words],
    }
}

fn is_large(word: &Word) -> bool {
    word.number().is_some_and(|it| usize::from(it) >= Bowl::COUNT)
}

fn joined(one: &Word, other: &Word) -> Word {
    let text = format!("{}{}{}", one.text, one.gap, other.text);
    Word { text, gap: other.gap.clone(), ..one.clone() }
}

/// Takes out decimal values such as `0.5`. A pair that could also be moves, such as `2.5` or
/// `14-12`, becomes one word and so a fault. So does a number that is marked as a move number.
pub fn without_values(words: &[Word]) -> Vec<Word> {
    let is_joined = |one: &Word, other: &Word| {
        one.is_digits() && other.is_digits() && matches!(one.gap.as_str(), "." | "-" | ":")
    };
    // The 5 in "5 kugler fanget" belongs to the remark.
    let is_count = |one: &Word, other: &Word| {
        one.is_digits()
            && one.gap == " "
            && other.is_any_of(&["kugle", "kugler", "sten", "stone", "stones"])
    };
    let mut kept = Vec::new();
    for run in words.chunk_by(|one, other| is_joined(one, other) || is_count(one, other)) {
        match run {
            [one, _] if one.gap == "." && run.iter().any(|it| forms::is_other_number(&it.text)) => {
            }
            [one, other] if one.gap != "-" || words.len() > 2 && run.iter().any(is_large) => {
                kept.push(joined(one, other));
            }
            _ => kept.extend(run.iter().map(|word| {
                let is_last = words.last().is_some_and(|last| last.at == word.at);
                match word.mark() {
                    Some(')' | ':') if !is_last => word.with_mark(),
                    _ => word.clone(),
                }
            })),
        }
    }
    kept
}
