//! Allocation and prefetching for tables so large that a search mostly waits for memory.

use std::fmt;

/// The system refused to allocate this many bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfMemory(pub u64);

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no room in memory for a table of {} MB", self.0 / 1_000_000)
    }
}

impl std::error::Error for OutOfMemory {}

/// Allocates `length` default items, in huge pages where the system has them.
pub fn large<T: Default>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    let bytes = (length as u64).saturating_mul(size_of::<T>() as u64);
    items.try_reserve_exact(length).map_err(|_| OutOfMemory(bytes))?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    items.resize_with(length, T::default);
    Ok(items)
}

/// With small pages, nearly every look-up also misses the processor's TLB.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(room: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = room.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(room).checked_sub(skipped) {
        // SAFETY: the range is within `room`, and the advice changes nothing that is in it.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Starts fetching what is at `address`, on processors where that is possible.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 processor has SSE, and a prefetch is a hint that reads nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn prefetch<T>(_: *const T) {}
