use kalaha_rules::{Animal, Computer, Level, Pit};
use kalaha_text::{Lang, fill};

pub fn level_name(lang: Lang, level: Level) -> &'static str {
    let text = lang.text().game;
    match level {
        Level::Easy => text.level_let(),
        Level::Medium => text.level_mellem(),
        Level::Hard => text.level_svaer(),
        Level::Master => text.level_mester(),
    }
}

/// "Svær", "Ræven", "Tilpasset 40".
pub fn computer_name(lang: Lang, computer: Computer) -> String {
    match computer {
        Computer::Level(level) => level_name(lang, level).into(),
        Computer::Animal(animal) => animal_words(lang, animal)[0].into(),
        Computer::Adaptive(strength) => lang.text().opponent.adaptive_at(strength),
    }
}

/// Its name, and how it plays.
pub fn animal_words(lang: Lang, animal: Animal) -> [&'static str; 2] {
    let text = lang.text().ladder;
    match animal {
        Animal::Snail => [text.snail(), text.snail_detail()],
        Animal::Mouse => [text.mouse(), text.mouse_detail()],
        Animal::Hare => [text.hare(), text.hare_detail()],
        Animal::Hedgehog => [text.hedgehog(), text.hedgehog_detail()],
        Animal::Squirrel => [text.squirrel(), text.squirrel_detail()],
        Animal::Badger => [text.badger(), text.badger_detail()],
        Animal::Fox => [text.fox(), text.fox_detail()],
        Animal::Bear => [text.bear(), text.bear_detail()],
        Animal::Wolf => [text.wolf(), text.wolf_detail()],
        Animal::Owl => [text.owl(), text.owl_detail()],
    }
}

pub fn stones(lang: Lang, count: u8) -> String {
    lang.text().board.stones(count.into())
}

/// "1, 4 og 6".
pub fn pit_list(lang: Lang, pits: impl IntoIterator<Item = Pit>) -> String {
    list(lang, pits.into_iter().map(|pit| pit.to_string()).collect())
}

pub fn list(lang: Lang, mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => {
            fill!(lang.text().board.and(first = items.join(", "), last))
        }
        only => only.unwrap_or_default(),
    }
}

pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Begins each sentence with a capital, since a name may stand anywhere in one.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    let starts: Vec<usize> =
        text.match_indices(". ").map(|(index, _)| index + 2).chain([0]).collect();
    for start in starts {
        if let Some(letter) = text.get_mut(start..=start) {
            letter.make_ascii_uppercase();
        }
    }
    text
}
