//! Choosing instructions at run time, since users build without `target-cpu`.

/// Runs `kernel`, compiled for the bit-counting instructions if this processor has them.
/// Whatever is to benefit must be inlined into the closure, and the closure itself too.
#[inline(always)]
pub(crate) fn fastest<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if x86::has_bit_instructions() {
        // SAFETY: the processor has just been seen to have every feature that this enables.
        return unsafe { x86::with_bit_instructions(kernel) };
    }
    portable(kernel)
}

#[inline(never)]
fn portable<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;
    use std::sync::LazyLock;

    #[inline(always)]
    pub(super) fn has_bit_instructions() -> bool {
        static FOUND: LazyLock<bool> =
            LazyLock::new(|| has!("popcnt") && has!("bmi1") && has!("bmi2"));
        *FOUND
    }

    #[target_feature(enable = "popcnt,bmi1,bmi2")]
    pub(super) fn with_bit_instructions<R>(kernel: impl FnOnce() -> R) -> R {
        kernel()
    }
}
