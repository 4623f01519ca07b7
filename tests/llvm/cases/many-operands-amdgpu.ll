; Intrinsics with so many operands that rules need the opcodes for late children.
; llc: -mtriple=amdgcn-amd-amdpal -mcpu=gfx90a => amdgpu/dag
; llc: -mtriple=amdgcn-amd-amdpal -mcpu=gfx90a -global-isel => amdgpu/gisel
; has: tbuffer_load_format_x

define amdgpu_ps float @buffers(<4 x i32> inreg %buffer, i32 %index, i32 %offset, i32 inreg %base, float %value) {
  %a = call float @llvm.amdgcn.struct.tbuffer.load.f32(<4 x i32> %buffer, i32 %index, i32 %offset, i32 %base, i32 78, i32 0)
  %b = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 16, i32 %base, i32 1)
  %c = fadd float %a, %b
  call void @llvm.amdgcn.struct.buffer.store.f32(float %c, <4 x i32> %buffer, i32 %index, i32 %offset, i32 %base, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.f32(float %value, <4 x i32> %buffer, i32 0, i32 %base, i32 78, i32 0)
  %unused = call i32 @llvm.amdgcn.struct.buffer.atomic.add.i32(i32 1, <4 x i32> %buffer, i32 %index, i32 %offset, i32 %base, i32 0)
  %old = call i32 @llvm.amdgcn.struct.buffer.atomic.cmpswap.i32(i32 %index, i32 %offset, <4 x i32> %buffer, i32 %index, i32 0, i32 %base, i32 0)
  %moved = call i32 @llvm.amdgcn.update.dpp.i32(i32 %old, i32 %index, i32 1, i32 15, i32 15, i1 false)
  %result = bitcast i32 %moved to float
  ret float %result
}

define <4 x float> @matrix(float %a, float %b, <4 x float> %sum) {
  %result = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %b, <4 x float> %sum, i32 1, i32 2, i32 3)
  ret <4 x float> %result
}

define i64 @aligned(ptr addrspace(3) %place, i32 %a, i32 %b, i32 %c) {
  %old = atomicrmw add ptr addrspace(3) %place, i32 %a monotonic
  %sum = add i32 %a, %b
  %mixed = xor i32 %a, %c
  %masked = and i32 %mixed, %sum
  %chosen = xor i32 %masked, %c
  store i32 %chosen, ptr addrspace(3) %place
  %wide = load i64, ptr addrspace(3) %place, align 8
  ret i64 %wide
}
