use kalaha_text::Lang;

/// A route of the app. Each has an HTML file of its own in each language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Game,
    Lessons,
    Puzzles,
    TwoPlayers,
    Review,
    Friend,
    Analysis,
}

impl Page {
    pub const ALL: &[Self] = &[
        Self::Game,
        Self::Lessons,
        Self::Puzzles,
        Self::TwoPlayers,
        Self::Review,
        Self::Friend,
        Self::Analysis,
    ];

    /// The header's links, each with its class. A phone has no room for the `wide` ones.
    pub const MENU: [(Self, &'static str); 4] = [
        (Self::Lessons, ""),
        (Self::Puzzles, ""),
        (Self::TwoPlayers, "wide"),
        (Self::Review, "wide"),
    ];

    /// Whether its code comes with the app. That of the others is a download of its own.
    pub const fn is_in_first_load(self) -> bool {
        matches!(self, Self::Game | Self::TwoPlayers)
    }

    /// The page's path segment. Shared links hold it, so it never changes.
    pub const fn slug(self, lang: Lang) -> &'static str {
        let (danish, english) = match self {
            Self::Game => ("", ""),
            Self::Lessons => ("laer", "learn"),
            Self::Puzzles => ("opgaver", "puzzles"),
            Self::TwoPlayers => ("to-spillere", "two-players"),
            Self::Review => ("gennemgang", "review"),
            Self::Friend => ("ven", "friend"),
            Self::Analysis => ("analyse", "analysis"),
        };
        match lang {
            Lang::Da => danish,
            Lang::En => english,
        }
    }

    /// The page's folder, from the site's root.
    pub fn path(self, lang: Lang) -> String {
        match self {
            Self::Game => lang.folder().to_owned(),
            _ => format!("{}{}/", lang.folder(), self.slug(lang)),
        }
    }

    /// The short name in menus and headings.
    pub fn name(self, lang: Lang) -> &'static str {
        let text = lang.text().pages;
        match self {
            Self::Game => text.game_name(),
            Self::Lessons => text.lessons_name(),
            Self::Puzzles => text.puzzles_name(),
            Self::TwoPlayers => text.two_players_name(),
            Self::Review => text.review_name(),
            Self::Friend => text.friend_name(),
            Self::Analysis => text.analysis_name(),
        }
    }

    pub fn title(self, lang: Lang) -> &'static str {
        let text = lang.text().pages;
        match self {
            Self::Game => text.game_title(),
            Self::Lessons => text.lessons_title(),
            Self::Puzzles => text.puzzles_title(),
            Self::TwoPlayers => text.two_players_title(),
            Self::Review => text.review_title(),
            Self::Friend => text.friend_title(),
            Self::Analysis => text.analysis_title(),
        }
    }

    /// What a chat shows above a link to the page.
    pub fn preview_title(self, lang: Lang) -> &'static str {
        if self == Self::Friend { lang.text().pages.friend_preview() } else { self.title(lang) }
    }

    pub fn description(self, lang: Lang) -> &'static str {
        let text = lang.text().pages;
        match self {
            Self::Game => text.game_description(),
            Self::Lessons => text.lessons_description(),
            Self::Puzzles => text.puzzles_description(),
            Self::TwoPlayers => text.two_players_description(),
            Self::Review => text.review_description(),
            Self::Friend => text.friend_description(),
            Self::Analysis => text.analysis_description(),
        }
    }
}
