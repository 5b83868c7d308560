//! Counting bits by the processor's own instruction, which Rust's default target for x86-64 leaves out.

/// The number of ones in `word`.
#[inline(always)]
pub fn ones(word: u64) -> u32 {
    #[cfg(all(target_arch = "x86_64", not(target_feature = "popcnt")))]
    #[allow(unsafe_code, reason = "a function with the feature could not be inlined")]
    if std::arch::is_x86_feature_detected!("popcnt") {
        let count: u64;
        // SAFETY: the processor has the instruction, which only reads one register and writes another.
        unsafe {
            std::arch::asm!("popcnt {0}, {0}", inout(reg) word => count, options(pure, nomem, nostack));
        }
        return count as u32;
    }
    word.count_ones()
}
