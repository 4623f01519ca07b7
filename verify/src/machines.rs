//! The processors that programs are compiled for, and how to run their code.

use crate::ir::Ty;

/// How a program without a C library calls Linux.
pub struct System {
    pub instruction: &'static str,
    /// For the result, the call's number and three arguments.
    pub constraints: &'static str,
    /// Of `read`, `write`, `exit` and `mprotect`.
    pub numbers: [u32; 4],
}

const NEW: [u32; 4] = [63, 64, 93, 226];
const OLD: [u32; 4] = [3, 4, 1, 125];
const MIPS_REGISTERS: &str = "={$2},{$2},{$4},{$5},{$6},~{$7}";
const AARCH64: System =
    System { instruction: "svc 0", constraints: "={x0},{x8},{x0},{x1},{x2}", numbers: NEW };
const ARM: System =
    System { instruction: "svc 0", constraints: "={r0},{r7},{r0},{r1},{r2}", numbers: OLD };
const HEXAGON: System =
    System { instruction: "trap0(#1)", constraints: "={r0},{r6},{r0},{r1},{r2}", numbers: NEW };
const LOONGARCH: System = System {
    instruction: "syscall 0",
    constraints: "={$r4},{$r11},{$r4},{$r5},{$r6}",
    numbers: NEW,
};
const MIPS: System = System {
    instruction: "syscall",
    constraints: MIPS_REGISTERS,
    numbers: [4003, 4004, 4001, 4125],
};
const MIPS64: System = System {
    instruction: "syscall",
    constraints: MIPS_REGISTERS,
    numbers: [5000, 5001, 5058, 5010],
};
const POWERPC: System =
    System { instruction: "sc", constraints: "={r3},{r0},{r3},{r4},{r5}", numbers: OLD };
const RISCV: System =
    System { instruction: "ecall", constraints: "={x10},{x17},{x10},{x11},{x12}", numbers: NEW };
const SYSTEMZ: System =
    System { instruction: "svc 0", constraints: "={r2},{r1},{r2},{r3},{r4}", numbers: OLD };
const I386: System = System {
    instruction: "int $$0x80",
    constraints: "={eax},{eax},{ebx},{ecx},{edx}",
    numbers: OLD,
};
const X86_64: System = System {
    instruction: "syscall",
    constraints: "={rax},{rax},{rdi},{rsi},{rdx},~{rcx},~{r11}",
    numbers: [0, 1, 60, 10],
};

/// The vectors that a machine has.
#[derive(Clone, Copy)]
pub enum Vectors {
    /// Of up to this many bits.
    Fixed(usize),
    /// Also scalable ones, of up to this many bits for each `vscale`.
    Scalable(usize),
}

pub struct Machine {
    /// The first part of the names of its tables.
    pub target: &'static str,
    pub triple: &'static str,
    /// For `llc`.
    pub options: &'static str,
    /// The name after `qemu-`, and then its options. Without a name, only the processor itself can run the code.
    pub emulator: &'static str,
    pub vectors: Vectors,
    pub system: &'static System,
}

macro_rules! machines {
    ($($target:literal $system:ident $triple:literal { $($vectors:expr, $options:expr, $emulator:expr;)* })*) => {
        &[$($(Machine { target: $target, triple: $triple, options: $options, emulator: $emulator, vectors: $vectors, system: &$system },)*)*]
    };
}

use Vectors::*;

const RISCV_OPTIONS: &str = "-mattr=+m,+a,+f,+d,+c,+v,+zba,+zbb,+zbs,+zbkb,+zicond,+zfa,+zfh,+zvfh,+zvbb,+zfbfmin,+zvfbfmin,+zvfbfwma,+zabha,+zacas";
macro_rules! riscv_emulator {
    ($name:literal) => {
        concat!($name, " -cpu max,vlen=128")
    };
}

#[rustfmt::skip]
pub const ALL: &[Machine] = machines! {
    "aarch64" AARCH64 "aarch64-linux-gnu" {
        Fixed(128), "", "aarch64 -cpu max";
        Fixed(128), "-mattr=+v8.6a,+fullfp16,+fp16fml,+sha3", "aarch64 -cpu max";
        Scalable(128), "-mattr=+sve", "aarch64 -cpu max,sve-default-vector-length=32";
        Scalable(128), "-mattr=+v8.6a,+sve2,+sve2-bitperm", "aarch64 -cpu max,sve-default-vector-length=32";
    }
    "aarch64" AARCH64 "aarch64_be-linux-gnu" { Fixed(128), "-mattr=+fullfp16,+bf16", "aarch64_be -cpu max"; }
    "arm" ARM "armv5te-linux-gnueabi" { Fixed(0), "", "arm -cpu max"; }
    "arm" ARM "armv7-linux-gnueabihf" { Fixed(128), "-mattr=+neon", "arm -cpu max"; }
    "arm" ARM "armv8.2a-linux-gnueabihf" { Fixed(128), "-mattr=+neon,+fp-armv8,+fullfp16,+bf16,+dotprod", "arm -cpu max"; }
    "arm" ARM "armebv8.2a-linux-gnueabihf" { Fixed(128), "-mattr=+neon,+fp-armv8,+fullfp16,+bf16", "armeb -cpu max"; }
    "arm" ARM "thumbv6-linux-gnueabi" { Fixed(0), "", "arm -cpu max"; }
    "arm" ARM "thumbv8.2a-linux-gnueabihf" { Fixed(128), "-mattr=+neon,+fp-armv8,+fullfp16", "arm -cpu max"; }
    "arm" ARM "thumbv8.1m.main-none-eabihf" { Fixed(128), "-mattr=+mve.fp,+fp-armv8d16,+fullfp16", "arm -cpu cortex-m55"; }
    "hexagon" HEXAGON "hexagon-linux-musl" {
        Fixed(64), "-mcpu=hexagonv68 -hexagon-small-data-threshold=0", "hexagon";
        Fixed(1024), "-mcpu=hexagonv66 -mattr=+hvxv66,+hvx-length128b -hexagon-small-data-threshold=0", "hexagon";
    }
    "loongarch" LOONGARCH "loongarch64-linux-gnu" {
        Fixed(0), "-mattr=+d,-lsx", "loongarch64 -cpu max";
        Fixed(128), "-mattr=+d,+lsx", "loongarch64 -cpu max";
        Fixed(256), "-mattr=+d,+lasx", "loongarch64 -cpu max";
    }
    "mips" MIPS "mips-linux-gnu" { Fixed(32), "-mcpu=mips32r2 -mattr=+noabicalls,+dspr2", "mips -cpu 74Kf"; }
    "mips" MIPS "mipsel-linux-gnu" {
        Fixed(128), "-mcpu=mips32r5 -mattr=+noabicalls,+fp64,+msa,+nan2008", "mipsel -cpu P5600";
        Fixed(0), "-mcpu=mips32r6 -mattr=+noabicalls", "mipsel -cpu mips32r6-generic";
    }
    "mips" MIPS64 "mips64-linux-gnuabi64" { Fixed(0), "-mcpu=mips64r2 -mattr=+noabicalls", "mips64 -cpu MIPS64R2-generic"; }
    "mips" MIPS64 "mips64el-linux-gnuabi64" { Fixed(128), "-mcpu=mips64r6 -mattr=+noabicalls,+msa", "mips64el -cpu I6400"; }
    "powerpc" POWERPC "powerpc64le-linux-gnu" {
        Fixed(128), "-mcpu=pwr8", "ppc64le -cpu power10";
        Fixed(128), "-mcpu=pwr9", "ppc64le -cpu power10";
        Fixed(128), "-mcpu=pwr10", "ppc64le -cpu power10";
    }
    "powerpc" POWERPC "powerpc64-linux-musl" {
        Fixed(128), "-mcpu=pwr7", "ppc64 -cpu power10";
        Fixed(128), "-mcpu=pwr9", "ppc64 -cpu power10";
        Fixed(128), "-mcpu=pwr10", "ppc64 -cpu power10";
    }
    "powerpc" POWERPC "powerpc-linux-gnu" { Fixed(128), "-mcpu=7400", "ppc -cpu 7400"; }
    "riscv" RISCV "riscv64-linux-gnu" {
        Fixed(0), "-mattr=+m,+a,+f,+d", riscv_emulator!("riscv64");
        Scalable(512), RISCV_OPTIONS, riscv_emulator!("riscv64");
    }
    "riscv" RISCV "riscv32-linux-gnu" {
        Fixed(0), "-mattr=+m,+a,+f,+d", riscv_emulator!("riscv32");
        Scalable(512), RISCV_OPTIONS, riscv_emulator!("riscv32");
    }
    "systemz" SYSTEMZ "s390x-linux-gnu" {
        Fixed(0), "-mcpu=z10", "s390x -cpu max";
        Fixed(128), "-mcpu=z13", "s390x -cpu max";
        Fixed(128), "-mcpu=z15", "s390x -cpu max";
    }
    "x86" X86_64 "x86_64-linux-gnu" {
        Fixed(128), "-mcpu=x86-64", "x86_64 -cpu max";
        Fixed(128), "-mcpu=x86-64-v2", "x86_64 -cpu max";
        Fixed(256), "-mcpu=x86-64-v2 -mattr=+avx", "x86_64 -cpu max";
        Fixed(256), "-mcpu=x86-64-v3", "x86_64 -cpu max";
        Fixed(512), "-mcpu=x86-64-v4", "";
    }
    "x86" I386 "i686-linux-gnu" { Fixed(128), "-mcpu=pentium4", "i386 -cpu max"; }
};

impl Machine {
    pub fn pointer_bits(&self) -> u32 {
        if self.triple.contains("64") || self.triple.starts_with("s390x") { 64 } else { 32 }
    }

    pub fn is_big_endian(&self) -> bool {
        ["aarch64_be", "armeb", "mips-", "mips64-", "powerpc-", "powerpc64-", "s390x"]
            .iter()
            .any(|start| self.triple.starts_with(start))
    }

    /// Whether a type is worth compiling for it. LLVM splits a wider vector, and has no code for a scalable one.
    pub fn has(&self, ty: Ty) -> bool {
        match (self.vectors, ty.is_scalable) {
            (Fixed(_), true) => false,
            (Scalable(most), true) => ty.size() <= most && ty.lanes * 8 <= most,
            (Scalable(_), false) => ty.size() <= 128 && ty.lanes <= 16,
            (Fixed(most), false) => !ty.is_vector() || ty.size() <= most && ty.lanes * 8 <= most,
        }
    }

    /// Whether this processor has all that the options ask for.
    pub fn is_native(&self) -> bool {
        #[cfg(target_arch = "x86_64")]
        {
            let has_v3 = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("fma")
                && is_x86_feature_detected!("bmi2");
            let has_v4 = is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512dq")
                && is_x86_feature_detected!("avx512vl");
            self.triple.starts_with("x86_64")
                && (self.options.ends_with("x86-64")
                    || has_v3 && (has_v4 || !self.options.ends_with("v4")))
        }
        #[cfg(not(target_arch = "x86_64"))]
        (cfg!(target_arch = "aarch64")
            && self.triple.starts_with("aarch64-")
            && self.options.is_empty())
    }
}
