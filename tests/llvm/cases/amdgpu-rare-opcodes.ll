; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -mattr=+real-true16 => amdgpu/dag
; llc: -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -mattr=+real-true16 -global-isel -global-isel-abort=2 => amdgpu/gisel

define i32 @al(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.amdgcn.alignbyte(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i64 @cy() {
  %r = call i64 @llvm.readcyclecounter()
  ret i64 %r
}

define amdgpu_ps void @ex(i32 %a, i32 %b) {
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 %a, i32 %b, i32 %a, i32 %b, i1 false, i1 false)
  ret void
}

define <4 x i32> @bv(<4 x i32> %v) { %a = extractelement <4 x i32> %v, i32 0  %b = extractelement <4 x i32> %v, i32 1  %c = extractelement <4 x i32> %v, i32 2  %d = extractelement <4 x i32> %v, i32 3
  %1 = insertelement <4 x i32> poison, i32 %a, i32 0  %2 = insertelement <4 x i32> %1, i32 %b, i32 1  %3 = insertelement <4 x i32> %2, i32 %c, i32 2  %4 = insertelement <4 x i32> %3, i32 %d, i32 3  ret <4 x i32> %4 }
