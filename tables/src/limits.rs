//! The largest input that is accepted. Engines size their state from these, and the verifier
//! refuses any table that needs more.

/// Bytes in one table.
pub const TABLE_BYTES: usize = 64 << 20;
/// Bytes in an `.inc` or `.mir` file.
pub const TEXT_BYTES: usize = 1 << 30;
/// Try-blocks, scopes and switch cases open at once.
pub const NESTING: usize = 128;
/// One more than the largest opcode that can select a root.
pub const ROOT_OPCODES: usize = 1 << 16;
/// Instructions that a GlobalISel rule records.
pub const INSTS: usize = 256;
/// Operands that a GlobalISel rule names for a predicate. LLVM has the same limit.
pub const NAMED_OPERANDS: usize = 3;
/// Types that a GlobalISel rule records.
pub const RECORDED_TYPES: usize = 128;
/// Complex-pattern results that a GlobalISel rule holds.
pub const RENDERERS: usize = 128;
/// Instructions that a GlobalISel rule builds.
pub const OUTPUTS: usize = 4096;
/// Temporary registers that a GlobalISel rule makes.
pub const TEMPS: usize = 4096;
/// Values that a SelectionDAG rule records or makes.
pub const RECORDS: usize = 4096;
/// Moves to an operand on the way to a SelectionDAG rule.
pub const MOVES: usize = 1024;
/// Values that a SelectionDAG rule visits: one for each move, and the glue that it emits.
pub const VISITED: usize = MOVES + 1;
/// Complex patterns in a SelectionDAG rule.
pub const PATTERNS: usize = 128;
/// Nodes whose chains a SelectionDAG rule merges. A table counts them in one byte.
pub const CHAINED: usize = 255;
/// Memory accesses that a SelectionDAG rule notes.
pub const ACCESSES: usize = 128;

// Code past one of the limits below is no error. It stays a named hook.

/// Tokens in an immediate predicate or transform that is read as an expression.
pub const TOKENS: usize = 4096;
/// Statements, parentheses, calls, casts and prefix or conditional operators open at once in it.
pub const CODE_NESTING: usize = 64;
/// Variables in scope at once in it.
pub const LOCALS: usize = 32;
/// Terms in the expression.
pub const TERMS: usize = 256;
