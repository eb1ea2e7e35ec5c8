//! Newer instructions, in a program that still runs on any processor.

/// Runs `work` with the processor's instructions for counting and shifting bits, if it has them.
///
/// `work` is compiled twice. Only what is inlined into it gains, so mark it and its hot callees
/// `#[inline(always)]`.
#[inline(always)]
pub fn with_best_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            #[allow(unsafe_code, reason = "a search is about a tenth quicker")]
            // SAFETY: The processor has each feature that the function is compiled for.
            return unsafe { with_features(work) };
        }
    }
    work()
}

/// Starts to bring `item` into the cache, and does not wait for it.
#[inline(always)]
pub fn prefetch(item: &impl Copy) {
    #[cfg(target_arch = "x86_64")]
    #[allow(
        unsafe_code,
        reason = "two threads are 2% quicker than with a plain read"
    )]
    // SAFETY: Every x86-64 processor has the instruction, and it changes no memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(*item);
}
