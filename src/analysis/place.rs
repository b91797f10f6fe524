//! All of the board that its address holds, on either of its pages.

use kalaha_play::{Names, link::Link};
use kalaha_present::review::review_link;
use kalaha_rules::{Game, Position, Side};
use kalaha_teach::{Exploration, Tree, VariationCursor};

use crate::route::{self, Address};

#[derive(Clone, Copy)]
pub enum Home {
    /// With the names that its address has.
    Review(Names),
    /// With the position that an address without one means.
    Board(Position),
}

#[derive(Clone, PartialEq)]
pub struct Place {
    pub cursor: VariationCursor,
    /// Where a reviewed game was left for a variation, and so where the way back leads.
    pub game_ply: usize,
    pub is_story: bool,
    pub is_retry: bool,
    pub near: Option<Side>,
}

impl Place {
    pub fn of(exploration: &Exploration, near: Option<Side>) -> Self {
        let (is_story, is_retry) =
            (exploration.line().is_story(), exploration.line().is_retrying());
        // A story picks its own move, so the address names none.
        let path = if is_story { Vec::new() } else { exploration.path() };
        let has_game_ply = exploration.tree().is_main_fixed() && !is_story;
        Self {
            cursor: VariationCursor { tree: exploration.tree().clone(), path },
            game_ply: if has_game_ply { exploration.main().ply() } else { 0 },
            is_story,
            is_retry,
            near,
        }
    }

    /// `None` if the address has no board.
    pub fn in_address(home: Home, address: Address) -> Option<Self> {
        let (near, is_retry) = (address.near_side(), address.is_retry());
        match home {
            Home::Board(start) => {
                let cursor =
                    address.cursor().ok()?.unwrap_or(VariationCursor::of(&Game::new(start), 0));
                Some(Self { cursor, game_ply: 0, is_story: false, is_retry: false, near })
            }
            Home::Review(_) => {
                let Ok(Some(Link::Game { game, ply, .. })) = address.link() else {
                    return None;
                };
                let (tree, game_ply) = (Tree::around(&game), ply.unwrap_or(0));
                let in_game =
                    VariationCursor { tree: tree.clone(), ..VariationCursor::of(&game, game_ply) };
                let cursor = address.variations(tree).ok().flatten().unwrap_or(in_game);
                Some(Self {
                    cursor,
                    game_ply,
                    is_story: ply.is_none() && !is_retry,
                    is_retry,
                    near,
                })
            }
        }
    }

    pub fn href(&self, home: Home, exploration: &Exploration) -> String {
        let href = match home {
            Home::Board(_) => route::tree_href(&self.cursor),
            Home::Review(names) => {
                let link = review_link(exploration.main(), names);
                route::review_href(&link, &self.cursor, self.is_retry)
            }
        };
        route::turned(href, self.near)
    }

    pub fn apply(self, exploration: &mut Exploration) {
        let ply = self.cursor.path.len();
        exploration.change_main(|review| review.go_to(self.game_ply));
        exploration.load(self.cursor);
        match (self.is_retry, self.is_story) {
            (true, _) => exploration.change_main(|review| review.retry(ply)),
            (_, true) => exploration.change_main(|review| review.tell_story()),
            _ => {}
        }
    }
}
