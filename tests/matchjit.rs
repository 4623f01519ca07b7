//! The `matchjit` command again, since Cargo gives tests only the executables of their own package.

fn main() -> std::process::ExitCode {
    matchjit_cli::main()
}
