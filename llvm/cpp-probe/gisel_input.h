// Builds an input to a GlobalISel table as machine IR. `check/src/in_llvm/gisel.rs` has its
// meaning.
#pragma once

#include "gisel.h"
#include "session.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

namespace matchjit::probe {

struct TypeSpec {
  uint32_t bits;
  std::optional<uint32_t> space;
  uint32_t lanes;
  bool isScalable;
  MATCHJIT_FIELDS(bits, space, lanes, isScalable)

  static TypeSpec of(LLT type) {
    auto lanes = type.isVector() ? type.getElementCount() : ElementCount::getFixed(0);
    LLT element = type.getScalarType();
    auto space = element.isPointer() ? std::optional(element.getAddressSpace()) : std::nullopt;
    return {element.getScalarSizeInBits(), space, lanes.getKnownMinValue(), lanes.isScalable()};
  }

  LLT type() const {
    LLT element = space ? LLT::pointer(*space, bits) : LLT::scalar(bits);
    return lanes ? LLT::vector(ElementCount::get(lanes, isScalable), element) : element;
  }
};

struct RegisterSpec {
  TypeSpec type;
  std::optional<uint32_t> bank, regClass;
  MATCHJIT_FIELDS(type, bank, regClass)
};

struct OperandSpec {
  enum class Kind { Use, Def, Imm, Constant, Float, Block, Intrinsic, Comparison, Other } kind;
  uint32_t number;
  int64_t value;
  MATCHJIT_FIELDS(kind, number, value)
};

struct AccessSpec {
  uint64_t bits;
  bool isScalable;
  uint64_t align;
  uint32_t space, ordering;
  MATCHJIT_FIELDS(bits, isScalable, align, space, ordering)
};

struct InstructionSpec {
  uint32_t opcode, flags;
  bool hasEffects;
  std::vector<OperandSpec> operands;
  std::vector<AccessSpec> accesses;
  MATCHJIT_FIELDS(opcode, flags, hasEffects, operands, accesses)
};

enum class Hook { Simple, Imm, WideImm, FloatImm, Operand, Inst, Pattern, Action };

struct FunctionSpec {
  std::vector<uint64_t> features;
  std::vector<RegisterSpec> registers;
  std::vector<InstructionSpec> instructions;
  uint32_t root;
  Answers<Hook> answers;
  bool grows, isObserved, hasLines;
  uint32_t pointerBits;
  MATCHJIT_FIELDS(features, registers, instructions, root, answers, grows, isObserved, hasLines,
                  pointerBits)
};

// Replaces the contents of the function that LLVM was selecting.
class FunctionBuilder {
  const gisel::Call &real;
  MachineFunction &function;
  MachineRegisterInfo &mri = function.getRegInfo();
  LLVMContext &context = function.getFunction().getContext();
  MachineBasicBlock &block = *function.CreateMachineBasicBlock();
  // The registers that the input defines. LLVM's tables expect a definition of every register.
  SmallDenseSet<Register, 16> defined;

  static MachineFunction &emptied(MachineFunction &function) {
    function.TheDelegate = nullptr;
    function.setObserver(nullptr);
    function.reset();
    function.initTargetMachineFunctionInfo(function.getSubtarget());
    return function;
  }

  void addRegister(const RegisterSpec &spec) {
    Register reg = mri.createGenericVirtualRegister(spec.type.type());
    if (spec.regClass && *spec.regClass < real.tri->getNumRegClasses())
      mri.setRegClassOrRegBank(reg, real.tri->getRegClass(*spec.regClass));
    else if (spec.bank && *spec.bank < real.rbi->getNumRegBanks())
      mri.setRegBank(reg, real.rbi->getRegBank(*spec.bank));
  }

  MachineOperand operand(const OperandSpec &spec) {
    using Kind = OperandSpec::Kind;
    switch (spec.kind) {
    case Kind::Use:
    case Kind::Def:
      return MachineOperand::CreateReg(spec.number, spec.kind == Kind::Def);
    case Kind::Imm:
      return MachineOperand::CreateImm(spec.value);
    case Kind::Constant: {
      APInt value = APInt(64, spec.value).sextOrTrunc(std::max(spec.number, 1u));
      return MachineOperand::CreateCImm(ConstantInt::get(context, value));
    }
    case Kind::Float:
      return MachineOperand::CreateFPImm(ConstantFP::get(context, APFloat(double(spec.value))));
    case Kind::Block:
      return MachineOperand::CreateMBB(&block);
    case Kind::Intrinsic:
      return MachineOperand::CreateIntrinsicID(spec.number);
    case Kind::Comparison:
      return MachineOperand::CreatePredicate(spec.number);
    case Kind::Other:
      break;
    }
    return MachineOperand::CreateJTI(spec.value);
  }

  // The operands of an instruction, as its opcode wants them. An input says nothing of those that
  // its own rule does not check, but other rules read them without looking at the count or the
  // kind.
  std::vector<OperandSpec> completed(std::vector<OperandSpec> operands, const MCInstrDesc &desc) {
    using Kind = OperandSpec::Kind;
    while (operands.size() < desc.getNumOperands())
      operands.push_back({Kind::Use, mri.createGenericVirtualRegister(LLT::scalar(61)).id(), 0});
    for (auto [index, operand] : enumerate(operands)) {
      Register reg = operand.number;
      if (operand.kind == Kind::Def) {
        // A random edit may have copied a definition to another place.
        bool canDefine = index == 0 && (desc.getNumDefs() > 0 || desc.isVariadic());
        operand.kind = canDefine && mri.def_empty(reg) ? Kind::Def : Kind::Use;
      } else if (operand.kind != Kind::Use || !reg.isVirtual() || defined.contains(reg))
        continue;
      else if (index < desc.getNumDefs() && defined.insert(reg).second)
        operand.kind = Kind::Def;
      else if (index == 1 && desc.getOpcode() == TargetOpcode::G_CONSTANT)
        operand = {Kind::Constant, 64, 0x5eed};
      else if (index == 1 && desc.getOpcode() == TargetOpcode::G_FCONSTANT)
        operand = {Kind::Float, 0, 0x5eed};
    }
    return operands;
  }

  MachineMemOperand *access(const AccessSpec &spec) {
    // No check asks for three bytes.
    LLT type = LLT::scalar(spec.bits ? spec.bits : 24);
    return function.getMachineMemOperand(MachinePointerInfo(spec.space), MachineMemOperand::MOLoad,
                                         spec.isScalable ? LLT::scalable_vector(1, type) : type,
                                         Align(bit_floor(std::max<uint64_t>(spec.align, 1))),
                                         AAMDNodes(), nullptr, SyncScope::System,
                                         AtomicOrdering(spec.ordering));
  }

  void addInstruction(const InstructionSpec &spec, bool hasLine) {
    // LLVM treats some of the opcodes before the generic ones specially, and no table has those.
    bool isOrdinary = spec.opcode == TargetOpcode::COPY ||
                      (spec.opcode >= TargetOpcode::PRE_ISEL_GENERIC_OPCODE_START &&
                       spec.opcode < real.tii->getNumOpcodes()) ||
                      isPreISelGenericOptimizationHint(spec.opcode);
    unsigned other = spec.hasEffects ? TargetOpcode::G_FENCE : TargetOpcode::KILL;
    const MCInstrDesc &desc = real.tii->get(isOrdinary ? spec.opcode : other);
    DebugLoc line;
    if (hasLine)
      line = DILocation::get(context, instructions.size() + 1, 0, MDNode::get(context, {}));
    MachineInstr *inst = function.CreateMachineInstr(desc, line, /*NoImplicit=*/true);
    block.push_back(inst);
    for (const OperandSpec &each : completed(spec.operands, desc))
      inst->addOperand(function, operand(each));
    if (spec.hasEffects)
      inst->addOperand(function, MachineOperand::CreateReg(0, /*isDef=*/false, /*isImp=*/true));
    for (const AccessSpec &each : spec.accesses)
      inst->addMemOperand(function, access(each));
    // This also moves the memory operands out of line.
    if (hasLine && instructions.size() % 3 == 2)
      inst->setPCSections(function, MDNode::get(context, {}));
    // The others tie an instruction into a bundle, or lie outside its field.
    constexpr uint32_t freeFlags =
        ((1 << 20) - 1) & ~(MachineInstr::BundledPred | MachineInstr::BundledSucc);
    constexpr uint32_t laterFlags = release::addsRootFlags ? 0xf << 20 : 0;
    inst->setFlags(spec.flags & (freeFlags | laterFlags));
    instructions.push_back(inst);
  }

  // LLVM follows copies and casts for as long as there are any. `isOpen` says for each instruction
  // that has been reached whether it is on the current path.
  void cutCycles(MachineInstr &inst, SmallDenseMap<MachineInstr *, bool, 16> &isOpen) {
    if (!isOpen.try_emplace(&inst, true).second)
      return;
    for (MachineOperand &operand : inst.operands()) {
      if (!operand.isReg() || operand.isDef() || !operand.getReg().isVirtual())
        continue;
      MachineInstr *def = mri.getVRegDef(operand.getReg());
      if (isOpen.lookup(def))
        operand.setReg(mri.cloneVirtualRegister(operand.getReg()));
      else if (def)
        cutCycles(*def, isOpen);
    }
    isOpen[&inst] = false;
  }

public:
  std::vector<MachineInstr *> instructions;

  FunctionBuilder(const gisel::Call &real, MachineFunction &reused, const FunctionSpec &spec)
      : real(real), function(emptied(reused)) {
    function.push_back(&block);
    if (function.getDataLayout().getPointerSizeInBits(0) != spec.pointerBits)
      function.getFunction().getParent()->setDataLayout("p:" + utostr(spec.pointerBits) + ":8");
    for (const RegisterSpec &each : spec.registers)
      addRegister(each);
    for (const InstructionSpec &inst : spec.instructions)
      for (const OperandSpec &each : inst.operands)
        if (each.kind == OperandSpec::Kind::Def)
          defined.insert(each.number);
    for (const InstructionSpec &each : spec.instructions)
      addInstruction(each, spec.hasLines);
    SmallDenseMap<MachineInstr *, bool, 16> isOpen;
    for (MachineInstr *inst : instructions)
      cutCycles(*inst, isOpen);
    for (unsigned index = 0; index < mri.getNumVirtRegs(); ++index)
      if (Register reg = Register::index2VirtReg(index); mri.def_empty(reg) && !mri.use_empty(reg))
        BuildMI(block, block.begin(), DebugLoc(), real.tii->get(TargetOpcode::IMPLICIT_DEF), reg);
  }
};

} // namespace matchjit::probe
