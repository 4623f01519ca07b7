//! The numbers that LLVM gives to names that a table does not leave to the host.

/// Instruction flags from bit 0 up: each in C++, and in `.mir` files.
pub const INSTRUCTION_FLAGS: [(&str, &str); 24] = [
    ("FrameSetup", "frame-setup"),
    ("FrameDestroy", "frame-destroy"),
    ("BundledPred", ""),
    ("BundledSucc", ""),
    ("FmNoNans", "nnan"),
    ("FmNoInfs", "ninf"),
    ("FmNsz", "nsz"),
    ("FmArcp", "arcp"),
    ("FmContract", "contract"),
    ("FmAfn", "afn"),
    ("FmReassoc", "reassoc"),
    ("NoUWrap", "nuw"),
    ("NoSWrap", "nsw"),
    ("IsExact", "exact"),
    ("NoFPExcept", "nofpexcept"),
    ("NoMerge", "nomerge"),
    ("Unpredictable", "unpredictable"),
    ("NoConvergent", "noconvergent"),
    ("NonNeg", "nneg"),
    ("Disjoint", "disjoint"),
    ("NoUSWrap", "nusw"),
    ("SameSign", "samesign"),
    ("InBounds", "inbounds"),
    ("LRSplit", "lr-split"),
];

/// Atomic orderings from 0 up: each in C++, and in `.mir` files.
pub const ORDERINGS: [(&str, &str); 8] = [
    ("NotAtomic", ""),
    ("Unordered", "unordered"),
    ("Monotonic", "monotonic"),
    ("Consume", ""),
    ("Acquire", "acquire"),
    ("Release", "release"),
    ("AcquireRelease", "acq_rel"),
    ("SequentiallyConsistent", "seq_cst"),
];

/// Register flags from bit 1 up.
const REGISTER_FLAGS: [&str; 9] = [
    "Define",
    "Implicit",
    "Kill",
    "Dead",
    "Undef",
    "EarlyClobber",
    "Debug",
    "InternalRead",
    "Renamable",
];

/// The value of a C++ constant that means the same to every host.
pub(super) fn constant(scope: &str, name: &str) -> Option<u64> {
    let position = |names: &[(&str, &str)]| names.iter().position(|known| known.0 == name);
    Some(match (scope, name) {
        ("MachineInstr", _) => 1 << position(&INSTRUCTION_FLAGS)?,
        ("AtomicOrdering", _) => position(&ORDERINGS)? as u64,
        // LLVM 10 leaves it to the target to define `zero_reg`.
        ("RegState", "NoFlags") | ("", "OPFL_None" | "zero_reg") => 0,
        ("RegState", _) => 2 << REGISTER_FLAGS.iter().position(|&known| known == name)?,
        ("", "GIU_MergeMemOperands_EndOfList") => u64::MAX,
        ("", "OPFL_Chain") => 1,
        ("", "OPFL_GlueInput") => 2,
        ("", "OPFL_GlueOutput") => 4,
        ("", "OPFL_MemRefs") => 8,
        ("", _) => {
            (name.strip_prefix("OPFL_Variadic")?.parse::<u8>().ok().map(u64::from)? + 1) << 4
        }
        _ => return None,
    })
}
