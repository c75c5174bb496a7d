//! Asking for memory before it is needed. A plain read would wait for it, and a search of a large
//! table would then take about half as long again.

#![allow(unsafe_code, reason = "the standard library has no stable safe way to prefetch")]

/// Starts to bring a value into the cache, on processors that can be asked to.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that can be seen.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
