"""Prints the seconds that Wasmtime takes to compile a module and to run it, and the result: cranelift.py FILE SIZE"""

import sys
from pathlib import Path
from time import perf_counter

import wasmtime

config = wasmtime.Config()
config.cranelift_opt_level = "none"
config.parallel_compilation = False
engine = wasmtime.Engine(config)
source: bytes = Path(sys.argv[1]).read_bytes()

# The first compile of a process is slower, and is left out on both sides.
wasmtime.Module(engine, b"\0asm\1\0\0\0")
start: float = perf_counter()
module = wasmtime.Module(engine, source)
compiled: float = perf_counter() - start

store = wasmtime.Store(engine)
run = wasmtime.Instance(store, module, []).exports(store)["run"]
start = perf_counter()
result: int = run(store, int(sys.argv[2]))
print(compiled, perf_counter() - start, result % 2**64)
