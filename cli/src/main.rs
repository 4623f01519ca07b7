//! The `matchjit` command.

fn main() -> std::process::ExitCode {
    matchjit_cli::main()
}
