// Three hardware modes, of which one has two predicates.
include "base.td"
def Wide : HwMode<[Predicate<"wide">]>;
def Packed : HwMode<[Predicate<"small || tiny">, Predicate<"packed">]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide, Packed], [i32, i64, i16]>;
def Words : RegisterClass<"T", [Word], 32, (add R0)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide, Packed],
                                 [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>, RegInfo<16, 16, 16>]>;
}
def MUL : I<(outs Words:$d), (ins Words:$a, Words:$b), [(set Words:$d, (mul Words:$a, Words:$b))]>;
