//! All of the board that its address holds, on either of its pages.

use kalaha_link::SharedLink;
use kalaha_present::review::review_link;
use kalaha_rules::{Game, Position, Side};
use kalaha_teach::{Exploration, Sketch, Tree};

use crate::route::{self, Address};

#[derive(Clone, Copy)]
pub enum Home {
    Review,
    /// With the position that an address without one means.
    Board(Position),
}

#[derive(Clone, PartialEq)]
pub struct Place {
    pub sketch: Sketch,
    pub is_story: bool,
    pub is_retry: bool,
    pub near: Option<Side>,
}

impl Place {
    pub fn of(exploration: &Exploration, near: Option<Side>) -> Self {
        let (is_story, is_retry) =
            (exploration.line().is_story(), exploration.line().is_retrying());
        // A story finds its own move.
        let path = if is_story { Vec::new() } else { exploration.path() };
        Self { sketch: Sketch { tree: exploration.tree().clone(), path }, is_story, is_retry, near }
    }

    /// `None` if the address has no board.
    pub fn in_address(home: Home, address: Address) -> Option<Self> {
        let (near, is_retry) = (address.near_side(), address.is_retry());
        match home {
            Home::Board(start) => {
                let sketch = address.sketch().ok()?.unwrap_or(Sketch::of(&Game::new(start), 0));
                Some(Self { sketch, is_story: false, is_retry: false, near })
            }
            Home::Review => {
                let Ok(Some(SharedLink::Game { game, ply, .. })) = address.link() else {
                    return None;
                };
                let tree = Tree::around(&game);
                let in_game = Sketch { tree: tree.clone(), ..Sketch::of(&game, ply.unwrap_or(0)) };
                let sketch = address.lines_around(tree).unwrap_or(in_game);
                Some(Self { sketch, is_story: ply.is_none() && !is_retry, is_retry, near })
            }
        }
    }

    pub fn href(&self, home: Home, exploration: &Exploration) -> String {
        let href = match home {
            Home::Board(_) => route::sketch_href(&self.sketch),
            Home::Review => {
                route::review_href(&review_link(exploration.main()), &self.sketch, self.is_retry)
            }
        };
        route::turned(href, self.near)
    }

    pub fn apply(self, exploration: &mut Exploration) {
        let ply = self.sketch.path.len();
        exploration.load(self.sketch);
        match (self.is_retry, self.is_story) {
            (true, _) => exploration.change_main(|review| review.retry(ply)),
            (_, true) => exploration.change_main(|review| review.tell_story()),
            _ => {}
        }
    }
}
