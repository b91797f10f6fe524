//! From a text to each list of moves that it can be.

use super::{
    figures, labels, move_numbers,
    remarks::{self, Style},
    words::{self, Word},
};

/// There is always at least one list, and no two are the same.
pub fn of(text: &str) -> Vec<Vec<Word>> {
    let mut texts: Vec<(String, Style)> = Vec::new();
    for has_decimal_comma in [true, false] {
        for lists in [0, 1, usize::MAX] {
            let style = Style { lists, has_decimal_comma };
            let blanked = remarks::blanked(text, style);
            if texts.iter().all(|(known, _)| *known != blanked) {
                texts.push((blanked, style));
            }
        }
    }
    let mut lists = Vec::new();
    for (text, style) in texts {
        let words = labels::attach(&words::split(&text));
        for mut list in figures::without_score(words).into_iter().flat_map(move_numbers::lists) {
            labels::find_movers(&mut list);
            let has_between = |sign: &dyn Fn(&[Word]) -> bool| list.windows(2).all(sign);
            let has_only_commas = has_between(&|it| it[0].gap.ends_with(',') || it[1].is_tied);
            // Where every move has a hyphen, those say nothing of turns.
            if has_between(&|it| it[0].gap.contains(['-', '+'])) {
                list.iter_mut().for_each(|word| word.is_tied = false);
            }
            if (style.has_decimal_comma || has_only_commas) && !lists.contains(&list) {
                lists.push(list);
            }
        }
    }
    lists
}
