// Four combines, for TableGen to write as a combiner.

include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def R0 : Register<"r0">;
def Word : RegisterClass<"Toy", [i32], 32, (add R0)>;
def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
#ifdef LLVM_22
defm : RemapAllTargetPseudoPointerOperands<Word>;
#endif

def double_by_adding : GICombineRule<
  (defs root:$out),
  (match (G_MUL $out, $x, 2, (MIFlags NoSWrap, (not NoUWrap)))),
  (apply (G_ADD $out, $x, $x, (MIFlags NoSWrap)))>;
def cancel_xor : GICombineRule<
  (defs root:$out),
  (match (G_XOR $inner, $x, $y), (G_XOR $out, $inner, $y)),
  (apply (GIReplaceReg $out, $x))>;
def negate_by_product : GICombineRule<
  (defs root:$out),
  (match (G_SUB $out, 0, $x)),
  (apply (G_MUL $out, $x, (GITypeOf<"$x"> -1)))>;
def ask_the_target : GICombineRule<
  (defs root:$out),
  (match (G_SHL $out, $x, $amount):$shift, [{ return wanted(*${shift}); }]),
  (apply [{ rewrite(*${shift}); }])>;

def ToyCombiner : GICombiner<"ToyCombiner", [double_by_adding, cancel_xor, negate_by_product, ask_the_target]>;
