//! Earlier names, which keep working.

use crate::{Lang, Screen, shell::GUIDE_ROOM};

/// The first five of the [`Screen`]s. As a released type, it has no room for more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Game,
    Lessons,
    Puzzles,
    TwoPlayers,
    Review,
}

impl From<Page> for Screen {
    fn from(page: Page) -> Self {
        page.screen()
    }
}

impl Page {
    pub const ALL: [Self; 5] =
        [Self::Game, Self::Lessons, Self::Puzzles, Self::TwoPlayers, Self::Review];

    pub const MENU: [(Self, &'static str); 4] = [
        (Self::Lessons, ""),
        (Self::Puzzles, ""),
        (Self::TwoPlayers, "wide"),
        (Self::Review, "wide"),
    ];

    const fn screen(self) -> Screen {
        match self {
            Self::Game => Screen::Game,
            Self::Lessons => Screen::Lessons,
            Self::Puzzles => Screen::Puzzles,
            Self::TwoPlayers => Screen::TwoPlayers,
            Self::Review => Screen::Review,
        }
    }

    pub const fn slug(self, lang: Lang) -> &'static str {
        self.screen().slug(lang)
    }

    pub fn path(self, lang: Lang) -> String {
        self.screen().path(lang)
    }

    pub fn name(self, lang: Lang) -> &'static str {
        self.screen().name(lang)
    }

    pub fn title(self, lang: Lang) -> &'static str {
        self.screen().title(lang)
    }

    pub fn description(self, lang: Lang) -> &'static str {
        self.screen().description(lang)
    }
}

/// [`Screen::shell_html`], with the guide on every page.
pub fn shell_html(lang: Lang, page: Page) -> String {
    page.screen()
        .shell_html(lang)
        .replace(GUIDE_ROOM, &format!("{GUIDE_ROOM}{}", lang.guide_html()))
}
