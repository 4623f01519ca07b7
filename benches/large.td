// Enough patterns for a 50 MB table.

include "llvm/Target/Target.td"

def R0 : Register<"r0">;
def GPR : RegisterClass<"Large", [i64], 64, (add R0)>;
def LargeInstrInfo : InstrInfo;
def Large : Target { let InstructionSet = LargeInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def FUSED : Instruction {
  let Namespace = "Large";
  let OutOperandList = (outs GPR:$out);
  let InOperandList = (ins GPR:$a, GPR:$b, i64imm:$which);
  let hasSideEffects = false;
}

#ifdef dag_isel
defvar count = 1200;
#else
defvar count = 400;
#endif

defvar operations = [sub, shl, srl, sra, sdiv, udiv, srem, urem];
foreach outer = operations in
  foreach inner = operations in
    foreach value = !range(count) in
      def : Pat<(i64 (outer (i64 (inner GPR:$a, (i64 value))), (i64 GPR:$b))),
                (FUSED (FUSED $a, $b, 1), $b, value)>;
