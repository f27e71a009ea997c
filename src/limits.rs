//! Bounds on input, all far above real code. Past one, OCrab refuses instead of running on.

/// The size of one source file.
pub const FILE_BYTES: u64 = 64 << 20;
/// Brackets within brackets.
pub const BRACKET_DEPTH: usize = 256;
/// Tokens that may each deepen a syntax tree, along one path through it: `1 + 1 + ...`, `&&&...`.
pub const TREE_DEPTH: usize = 8192;
/// The times that one file is named by `#[path]` or `include!`.
pub const READINGS: u32 = 256;
/// Macro calls within expansions.
pub const EXPANSION_DEPTH: u32 = 4096;
/// The work that one file's macros may do, in tokens copied, and the more for each of its own.
pub const EXPANSION_WORK: u64 = 16_000_000;
pub const EXPANSION_WORK_PER_TOKEN: u64 = 256;
/// The tokens of one expansion and of those that it lies in.
pub const EXPANSION_TOKENS: u64 = 8_000_000;
/// The paths by which one module is public, on average.
pub const MODULE_PATHS: usize = 64;
/// The steps in evaluating one constant.
pub const EVALUATION_STEPS: u64 = 10_000_000;
/// Calls within calls, in evaluating one constant.
pub const CALL_DEPTH: usize = 1024;
/// The size of one value in a constant.
pub const CONSTANT_BYTES: u64 = 16 << 20;
/// The pointers in one constant and in all that it points to.
pub const CONSTANT_POINTERS: usize = 1 << 20;
/// The instances of generic items.
pub const INSTANCES: usize = 50_000;
/// The parts of one type, once its aliases and arguments are written out.
pub const TYPE_PARTS: usize = 4096;
/// The stack of each thread, which is ample for the deepest syntax that is accepted.
pub const STACK_BYTES: usize = 256 << 20;
