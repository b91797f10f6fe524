//! Tells move numbers, as in `1. 1-3 4 2. 2`, from moves with dots between them.

use kalaha_rules::Pit;

use super::{figures, words::Word};

/// Each list of moves that `words` can be.
pub fn lists(words: Vec<Word>) -> Vec<Vec<Word>> {
    let [first, .., last] = &words[..] else { return vec![words] };
    let (Some(mark), Some(number)) = (first.mark(), first.number()) else {
        let numbered = numbered_late(&words);
        return [words]
            .into_iter()
            .chain(numbered)
            .map(|it| figures::without_values(&it))
            .collect();
    };
    let is_tight = first.gap.len() == 1;
    let marks = words.iter().filter(|word| word.mark() == Some(mark)).count();
    let is_separator = (is_tight || marks > 1 || (2..=Pit::COUNT).contains(&number.into()))
        && words.windows(2).all(|pair| pair[0].mark() == Some(mark) || pair[1].is_tied);
    // A lone `2.5` or `12:03` in front is a value or a time.
    let is_figure = is_tight && (number == 0 || number > 1 && marks == 1 && words.len() > 2);
    if is_figure {
        return vec![figures::without_values(&words)];
    }
    let mut lists = Vec::from_iter(numbered(&words, is_tight));
    // `2. 1, 3. 4.` can have a dot after each turn.
    if is_separator || number != 1 && mark == '.' && last.mark() == Some('.') {
        lists.insert(0, words);
    }
    lists
}

/// The list without its numbers, if the first was not copied and the others count up.
fn numbered_late(words: &[Word]) -> Option<Vec<Word>> {
    let (last, others) = words.split_last()?;
    let (numbers, moves): (Vec<_>, Vec<_>) = others.iter().partition(|it| it.mark().is_some());
    let is_next =
        |pair: &[&Word]| pair[0].number().is_some_and(|it| it.checked_add(1) == pair[1].number());
    (numbers.len() > 1 && numbers.windows(2).all(is_next))
        .then(|| moves.into_iter().chain([last]).cloned().collect())
}

/// The list without its numbers, which count up and each have a move. One that is out of step is
/// a fault. A last word that could be the next number gives a second list.
fn numbered(words: &[Word], is_tight: bool) -> impl Iterator<Item = Vec<Word>> {
    let marked_number = |word: &Word| {
        let is_marked = word.mark().is_some() && (is_tight || word.gap.len() > 1);
        word.number().filter(|_| is_marked && !word.is_tied).map(usize::from)
    };
    let (mut moves, mut ends_in_number) = (Vec::new(), false);
    let (mut number, mut since) = (marked_number(&words[0]).unwrap_or_default(), 0);
    for (index, word) in words.iter().enumerate().skip(1) {
        let is_next = |word: &Word| {
            // `3...` goes on with the number before.
            marked_number(word)
                .is_some_and(|it| it == number + 1 || it == number && word.gap.starts_with(".."))
        };
        let kept = match (marked_number(word), words.get(index + 1)) {
            (_, None) => {
                let is_marked = word.mark() == words[0].mark() && !word.is_tied;
                ends_in_number =
                    since > 0 && is_marked && word.number().map(usize::from) == Some(number + 1);
                word.clone()
            }
            (None, _) => word.clone(),
            // The numbers count turns, or else single moves.
            (Some(found), Some(next))
                if since > 0 && (is_next(word) || found == number + since && !is_next(next)) =>
            {
                (number, since) = (found, 0);
                continue;
            }
            (Some(_), Some(next)) if is_next(next) => Word { gap: " ".into(), ..word.clone() },
            (Some(_), Some(_)) => word.with_mark(),
        };
        moves.push(kept);
        since += 1;
    }
    let shorter = ends_in_number.then(|| moves[..moves.len() - 1].to_vec());
    [moves].into_iter().chain(shorter).map(|moves| figures::without_values(&moves))
}
