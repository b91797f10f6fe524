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
    Together,
    School,
    Me,
    Ladder,
    Openings,
    Solved,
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
        Self::Together,
        Self::School,
        Self::Me,
        Self::Ladder,
        Self::Openings,
        Self::Solved,
    ];

    /// The four places of the menu, each with the strokes of its icon on a 24 × 24 grid.
    pub const PLACES: [(Self, &'static str); 4] = [
        (Self::Game, "M8 5l11 7-11 7z"),
        (
            Self::Together,
            "M9 5a3 3 0 1 0 .01 0M3 20c0-4 2-6 6-6s6 2 6 6M16 5a3 3 0 0 1 0 6M18 14c2 1 3 3 3 6",
        ),
        (Self::School, "M2 9l10-5 10 5-10 5zM6 11v5c3 4 9 4 12 0v-5"),
        (Self::Me, "M12 4a4 4 0 1 0 .01 0M4 21c0-4 3-6 8-6s8 2 8 6"),
    ];

    /// The one of the [`Self::PLACES`] that the page is found under.
    pub const fn place(self) -> Self {
        match self {
            Self::Game => Self::Game,
            Self::Together | Self::TwoPlayers | Self::Friend => Self::Together,
            Self::School | Self::Lessons | Self::Puzzles | Self::Analysis => Self::School,
            Self::Openings | Self::Solved | Self::Ladder => Self::School,
            Self::Me | Self::Review => Self::Me,
        }
    }

    /// The value of `aria-current` on the menu's link to `place`.
    pub fn current_in(self, place: Self) -> Option<&'static str> {
        (self.place() == place).then_some(if self == place { "page" } else { "true" })
    }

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
            Self::Together => ("sammen", "together"),
            Self::School => ("skole", "school"),
            Self::Me => ("mig", "me"),
            Self::Ladder => ("dyrestigen", "ladder"),
            Self::Openings => ("aabninger", "openings"),
            Self::Solved => ("loest", "solved"),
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
            Self::Together => text.together_name(),
            Self::School => text.school_name(),
            Self::Me => text.me_name(),
            Self::Ladder => text.ladder_name(),
            Self::Openings => text.openings_name(),
            Self::Solved => text.solved_name(),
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
            Self::Together => text.together_title(),
            Self::School => text.school_title(),
            Self::Me => text.me_title(),
            Self::Ladder => text.ladder_title(),
            Self::Openings => text.openings_title(),
            Self::Solved => text.solved_title(),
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
            Self::Together => text.together_description(),
            Self::School => text.school_description(),
            Self::Me => text.me_description(),
            Self::Ladder => text.ladder_description(),
            Self::Openings => text.openings_description(),
            Self::Solved => text.solved_description(),
        }
    }
}
