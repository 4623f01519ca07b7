//! Finds the executor that runs a table, and works out how it is called.

use anyhow::{Context, Result, bail, ensure};
use matchjit_tables::Kind;
use object::{Object, ObjectSymbol, SymbolIndex};

use crate::archive::Found;

const DAG_EXECUTOR: &str = "_ZN4llvm16SelectionDAGISel16SelectCodeCommonEPNS_6SDNodeEPKhj";
const GISEL_EXECUTOR: &str = "_ZNK4llvm20GIMatchTableExecutor17executeMatchTable";
/// The mangled parameters that follow the generic ones, up to the feature set.
const GISEL_PARAMETERS: &str = "RNS_16MachineIRBuilderEPKhRKNS_15TargetInstrInfoE\
    RNS_19MachineRegisterInfoERKNS_18TargetRegisterInfoERKNS_16RegisterBankInfoERK";
const GISEL_LAST_PARAMETER: &str = "_PNS_15CodeGenCoverageE";

/// An executor whose calls have been redirected.
pub struct Redirect {
    /// Makes the symbols of the hook and of the stock executor unique.
    pub id: String,
    pub name: String,
    /// Changes with the table, with LLVM and with matchjit. It is part of the keys of cached code.
    pub identity: String,
    pub kind: Kind,
    pub table_size: usize,
    pub form: String,
}

/// A table's executor in one object file.
pub struct Executor {
    pub symbol: SymbolIndex,
    /// The rest of its `HOOK` line in the generated C++, after the table's name and size.
    pub form: String,
}

/// Finds a table's executor. Fails, with the reason, if its calling convention is unknown.
pub fn find(table: &Found<'_>) -> Result<Executor> {
    let file = object::File::parse(table.object)?;
    match table.kind {
        Kind::Gisel | Kind::Combiner => gisel(&file, table.kind == Kind::Combiner),
        Kind::Dag => dag(&file),
    }
}

/// All targets share one executor. It is in another library, so none of its arguments is dropped.
fn dag(file: &object::File<'_>) -> Result<Executor> {
    let symbol = file.symbol_by_name(DAG_EXECUTOR).filter(|symbol| symbol.is_undefined());
    let symbol = symbol.context("its object does not call SelectCodeCommon as LLVM's do")?;
    Ok(Executor { symbol: symbol.index(), form: String::new() })
}

fn gisel(file: &object::File<'_>, is_combiner: bool) -> Result<Executor> {
    ensure!(
        is_from_clang(file),
        "this LLVM was not built by Clang, and GCC changes the arguments of GlobalISel's executors. \
         SelectionDAG is hooked; for the rest see `matchjit link --source`"
    );
    let is_executor = |name: &str| name.starts_with(GISEL_EXECUTOR);
    let mut symbols = file.symbols().filter(|symbol| symbol.name().is_ok_and(is_executor));
    let (Some(symbol), None) = (symbols.next(), symbols.next()) else {
        bail!("its executor is not one function of its own");
    };
    let name = symbol.name()?;
    ensure!(!name.contains('.'), "its executor is a clone with a private argument list");
    ensure!(
        name.contains(GISEL_PARAMETERS) && name.ends_with(GISEL_LAST_PARAMETER),
        "its executor has other parameters than LLVM's"
    );
    let feature_bits = feature_bits(name).context("its executor's name has no feature set")?;

    // Clang drops the arguments that a local function never reads, and changes nothing else.
    let form = if symbol.is_local() {
        match (feature_bits > 0, !is_combiner) {
            (true, true) => "Both",
            (true, false) => "Features",
            (false, true) => "Coverage",
            (false, false) => "Neither",
        }
    } else {
        "Both"
    };
    Ok(Executor {
        symbol: symbol.index(),
        form: format!(", {is_combiner}, {feature_bits}, {form}"),
    })
}

/// The `N` of `Bitset<N>` in a mangled name.
fn feature_bits(name: &str) -> Option<u32> {
    name.split_once("6BitsetILj")?.1.split_once('E')?.0.parse().ok()
}

/// Packages strip the compiler's name, but only Clang emits an address-significance table.
fn is_from_clang(file: &object::File<'_>) -> bool {
    file.section_by_name(".llvm_addrsig").is_some()
}
