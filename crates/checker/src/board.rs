//! The rules of standard Kalah.

/// The pits on one side.
pub const PITS: usize = 6;
/// The most stones that a board can hold.
const MOST_STONES: usize = 72;

/// The stones go round the mover's pits, the mover's store and the opponent's pits.
const RING: usize = 2 * PITS + 1;
const STORE: usize = PITS;

/// A byte for each bowl of the ring. Between moves the store is empty, since what is in a store
/// stays there and cannot change the play.
///
/// The *value* of a board is how many more of its stones the mover gets than the opponent, when
/// both play their best.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u128);

/// So many stones in one bowl.
const fn put(stones: u8, bowl: usize) -> u128 {
    (stones as u128) << (8 * bowl)
}

/// What one sowing does.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    /// The stones that it puts in the mover's store.
    pub stored: i32,
    /// The same player moves again.
    pub is_extra: bool,
    /// The board as the next mover sees it.
    pub next: Board,
}

impl Move {
    /// The value of this move, if the next board has the value `next`.
    pub fn value(&self, next: i32) -> i32 {
        if self.is_extra { self.stored + next } else { self.stored - next }
    }

    /// The move reaches `target` if the next board reaches this, after an extra move. After any
    /// other move it does so if the next board does not.
    pub fn next_target(&self, target: i32) -> i32 {
        if self.is_extra { target - self.stored } else { self.stored - target + 1 }
    }
}

impl Board {
    /// Takes the pits in sowing order, with at most 72 stones in all.
    #[inline(always)]
    pub fn new(mine: [u8; PITS], theirs: [u8; PITS]) -> Self {
        let side = |[a, b, c, d, e, f]: [u8; PITS]| u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
        Self(u128::from(side(mine)) | u128::from(side(theirs)) << (8 * (STORE + 1)))
    }

    /// The mover's pits and the opponent's.
    #[inline(always)]
    pub fn sides(self) -> [[u8; PITS]; 2] {
        let [a, b, c, d, e, f, _, g, h, i, j, k, l, ..] = self.0.to_le_bytes();
        [[a, b, c, d, e, f], [g, h, i, j, k, l]]
    }

    /// The two sides as numbers, which are 0 when they are empty.
    const fn halves(self) -> (u128, u128) {
        (self.0 % put(1, STORE), self.0 / put(1, STORE + 1))
    }

    const fn count(self, bowl: usize) -> u8 {
        (self.0 >> (8 * bowl)) as u8
    }

    #[inline(always)]
    pub fn stones(self) -> i32 {
        // Since 256 is 1 more than 255, a number and the sum of its bytes leave the same remainder.
        let (mine, theirs) = self.halves();
        ((mine + theirs) as u64 % 255) as i32
    }

    /// The game is over when a side is empty, and each player then keeps their own side.
    #[inline(always)]
    pub fn final_value(self) -> Option<i32> {
        match self.halves() {
            (0, _) => Some(-self.stones()),
            (_, 0) => Some(self.stones()),
            _ => None,
        }
    }

    /// Sows one of the mover's pits, unless it is empty.
    #[inline(always)]
    pub(crate) fn sow(self, pit: usize) -> Option<Move> {
        let stones = Some(self.count(pit)).filter(|stones| *stones > 0)?;
        let (drops, last) = DROPS[pit][usize::from(stones)];
        let mut sown = Self(self.0 - put(stones, pit) + drops);
        let (opposite, mut stored) = (2 * PITS - last, sown.count(STORE));
        if last < STORE && sown.count(last) == 1 && sown.count(opposite) > 0 {
            stored += 1 + sown.count(opposite);
            sown.0 -= put(1, last) + put(sown.count(opposite), opposite);
        }
        let ((mine, theirs), is_extra) = (sown.halves(), last == STORE);
        let (mover, other) = if is_extra { (mine, theirs) } else { (theirs, mine) };
        let next = Self(mover + other * put(1, STORE + 1));
        Some(Move { stored: stored.into(), is_extra, next })
    }

    /// A number below 2<sup>47</sup> that no other board has. Boards with fewer stones come first.
    ///
    /// Add 0, 1, 2 and so on to the running totals of the pits, and they are twelve different
    /// numbers. This is the rank of that set in the combinatorial number system.
    #[inline(always)]
    pub fn number(self) -> u64 {
        let (mut total, mut number) = (0, 0);
        for pit in 0..2 * PITS {
            total += usize::from(self.count(pit + pit / PITS));
            number += BINOMIALS[total + pit][pit + 1];
        }
        number
    }
}

/// `DROPS[pit][stones]`: where so many stones from that pit fall, and the bowl of the last.
static DROPS: [[(u128, usize); MOST_STONES + 1]; PITS] = {
    let mut rows = [[(0, 0); MOST_STONES + 1]; PITS];
    let mut cell = 0;
    while cell < PITS * MOST_STONES {
        let (pit, stones) = (cell / MOST_STONES, cell % MOST_STONES + 1);
        let last = (pit + stones) % RING;
        rows[pit][stones] = (rows[pit][stones - 1].0 + put(1, last), last);
        cell += 1;
    }
    rows
};

/// Pascal's triangle: `BINOMIALS[n][k]` is the number of ways to choose `k` things among `n`.
pub(crate) static BINOMIALS: [[u64; 2 * PITS + 1]; MOST_STONES + 2 * PITS] = {
    let mut rows = [[0; 2 * PITS + 1]; MOST_STONES + 2 * PITS];
    let mut cell = 0;
    while cell < rows.len() * rows[0].len() {
        let (n, k) = (cell / rows[0].len(), cell % rows[0].len());
        rows[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => rows[n - 1][k - 1] + rows[n - 1][k],
        };
        cell += 1;
    }
    rows
};
