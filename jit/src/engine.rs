//! The choice of what runs a table.

/// The engine that runs the table. All give the same result.
///
/// The default is [`Engine::Jit`], or [`Engine::Interp`] without the Cargo feature `cranelift`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Native code. Unless it is precompiled, a selection waits for it when it is first needed.
    #[cfg_attr(feature = "cranelift", default)]
    Jit,
    /// The interpreter, which needs no executable memory.
    #[cfg_attr(not(feature = "cranelift"), default)]
    Interp,
    /// The interpreter while another thread compiles, and then native code. It goes on interpreting
    /// if there is no compiler, or if executable memory or the thread is refused.
    Tiered,
}
