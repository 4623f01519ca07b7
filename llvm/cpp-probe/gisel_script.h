// Plays a GlobalISel target: answers its hooks from the input, and logs all that has an effect.
#pragma once

#include "gisel_input.h"
#include "gisel_print.h"

#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"

namespace matchjit::probe {

// The slots that every rule has recorded when it calls a hook. LLVM leaves stale ones behind them.
struct Sight {
  Hook hook;
  uint32_t id, lastInst, named;
  MATCHJIT_FIELDS(hook, id, lastInst, named)
};

// An instruction that gets all parts of one pattern, beside this many other operands.
struct Rendering {
  uint32_t pattern, opcode, others;
  MATCHJIT_FIELDS(pattern, opcode, others)
};

struct HookUses {
  uint32_t featureSets;
  // How many parts each complex pattern must have at least.
  std::vector<uint32_t> parts;
  std::vector<Sight> sights;
  std::vector<Rendering> renderings;
  MATCHJIT_FIELDS(featureSets, parts, sights, renderings)

  // Gives each pattern enough parts to fill those instructions.
  void countParts(const TargetInstrInfo &tii) {
    for (auto [pattern, opcode, others] : renderings)
      parts[pattern] = std::max<int>(parts[pattern], tii.get(opcode).getNumOperands() - others);
  }
};

// The target's banks, with a bank for every class. The target's own function is undefined for a
// class and a type that no real program puts together.
struct Banks final : RegisterBankInfo {
  explicit Banks(const RegisterBankInfo &real)
      : RegisterBankInfo(real.RegBanks, real.NumRegBanks, real.Sizes, real.HwMode) {}

  // As in AMDGPU, the bank of a class that lies in several depends on the type.
  const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &regClass,
                                             LLT type) const override {
    const RegisterBank *found = nullptr;
    for (const RegisterBank *bank : ArrayRef(RegBanks, NumRegBanks))
      if (bank->covers(regClass) && (!found || type == LLT::scalar(1)))
        found = bank;
    return found ? *found : getRegBank(regClass.getID() % NumRegBanks);
  }
};

class Script final : public GIMatchTableExecutor, GISelChangeObserver, MachineFunction::Delegate {
  const gisel::Call &real;
  const HookUses &uses;
  const FunctionSpec &input;
  MachineIRBuilder &builder;
  // An erased instruction becomes null, since its address is used again.
  std::vector<MachineInstr *> instructions;
  raw_ostream &log;

  int64_t position(const MachineInstr *inst) const {
    auto found = find(instructions, inst);
    return found == instructions.end() ? -1 : found - instructions.begin();
  }

  std::string recorded(Hook hook, unsigned id, const MatcherState &state) const {
    std::string text;
    raw_string_ostream out(text);
    for (const Sight &sight : uses.sights) {
      if (sight.hook != hook || sight.id != id)
        continue;
      for (unsigned slot = 0; slot <= sight.lastInst; ++slot)
        out << " i" << position(state.MIs[slot]);
      for (auto [slot, operand] : enumerate(state.RecordedOperands))
        if (sight.named >> slot & 1)
          out << " i" << position(operand->getParent()) << '.' << operand->getOperandNo();
    }
    return text;
  }

  bool ask(Hook hook, unsigned id, const MachineInstr &inst, StringRef seen = {},
           unsigned operand = 0) const {
    return input.answers.accepts({hook, id, position(&inst), operand}, seen);
  }

  // A constant's hook is given only the value, so it is matched to the instruction that holds it.
  template <class Holds> bool askOfConstant(Hook hook, unsigned id, Holds holds) const {
    return any_of(instructions, [&](MachineInstr *inst) {
      return inst && inst->getNumOperands() > 1 && holds(inst->getOperand(1)) &&
             ask(hook, id, *inst);
    });
  }

  // Makes enough registers to move the arrays behind them, and gives a register a class of its
  // bank. That is all that a real complex pattern may do.
  void grow(const MachineOperand *near) const {
    if (!input.grows)
      return;
    MachineRegisterInfo &mri = MF->getRegInfo();
    for (unsigned count = 0; count < 20 && mri.getNumVirtRegs() < 300; ++count)
      mri.createGenericVirtualRegister(LLT::scalar(1));
    if (!near || !near->isReg() || !near->getReg().isVirtual())
      return;
    const RegisterBank *bank = mri.getRegBankOrNull(near->getReg());
    SmallVector<const TargetRegisterClass *, 64> covered;
    for (const TargetRegisterClass *regClass : real.tri->regclasses())
      if (bank && bank->covers(*regClass))
        covered.push_back(regClass);
    if (!covered.empty())
      mri.setRegClass(near->getReg(), covered[log.tell() % covered.size()]);
  }

  void note(const char *event, const MachineInstr &inst) const {
    log << event << " i" << position(&inst) << ' ' << real.tii->getName(inst.getOpcode()) << '\n';
  }

  void erasingInstr(MachineInstr &inst) override { note("erasing", inst); }
  void createdInstr(MachineInstr &inst) override { note("created", inst); }
  void changingInstr(MachineInstr &inst) override { note("changing", inst); }
  // LLVM reports the users of a replaced register in the order of their addresses.
  void changedInstr(MachineInstr &) override { log << "changed\n"; }
  void MF_HandleInsertion(MachineInstr &inst) override { note("inserted", inst); }
  void MF_HandleChangeDesc(MachineInstr &inst, const MCInstrDesc &) override {
    note("new opcode for", inst);
  }
  void MF_HandleRemoval(MachineInstr &inst) override {
    note("removed", inst);
    std::replace(instructions.begin(), instructions.end(), &inst, (MachineInstr *)nullptr);
  }

  ComplexRendererFns matchPattern(unsigned id, MachineOperand &operand) const {
    const MachineInstr &inst = *operand.getParent();
    log << "pattern " << id << " on i" << position(&inst) << '.' << operand.getOperandNo() << '\n';
    grow(&operand);
    if (!ask(Hook::Pattern, id, inst, {}, operand.getOperandNo()))
      return std::nullopt;
    ComplexRendererFns::value_type parts;
    unsigned serial = log.tell();
    for (unsigned part = 0; part < uses.parts[id]; ++part)
      parts.push_back([=](MachineInstrBuilder &out) { renderPart(id, serial, part, out); });
    return parts;
  }

  void renderPart(unsigned id, unsigned serial, unsigned part, MachineInstrBuilder &out) const {
    log << "part " << part << " of pattern " << id << " from " << serial << '\n';
    ArrayRef<MCOperandInfo> wanted = out->getDesc().operands();
    unsigned index =
        count_if(out->operands(), [](auto &o) { return !o.isReg() || !o.isImplicit(); });
    bool isImm = isTargetSpecificOpcode(out->getOpcode()) &&
                 (index >= wanted.size() || wanted[index].RegClass < 0);
    if (isImm)
      out.addImm(part);
    else
      out.addReg(MF->getRegInfo().createGenericVirtualRegister(LLT::scalar(32)));
  }

  template <size_t Id> ComplexRendererFns pattern(MachineOperand &operand) const {
    return matchPattern(Id, operand);
  }

  LLVM_ATTRIBUTE_NOINLINE void render(unsigned id, MachineInstrBuilder &out,
                                      const MachineInstr &from, int operand) const {
    log << "renderer " << id << " of i" << position(&from) << '.' << operand << '\n';
    out.addImm(id);
  }

  template <size_t Id>
  void renderer(MachineInstrBuilder &out, const MachineInstr &from, int operand) const {
    render(Id, out, from, operand);
  }

  void setupGeneratedPerFunctionState(MachineFunction &) override {}
  const uint8_t *getMatchTable() const override { return real.table; }

  bool testSimplePredicate(unsigned id) const override {
    return input.answers.accepts({Hook::Simple, id, 0, 0});
  }

  bool testImmPredicate_I64(unsigned id, int64_t value) const override {
    return input.answers.accepts({Hook::Imm, id, value, 0});
  }

  bool testImmPredicate_APInt(unsigned id, const APInt &value) const override {
    return askOfConstant(Hook::WideImm, id, [&](const MachineOperand &operand) {
      return operand.isCImm() && &operand.getCImm()->getValue() == &value;
    });
  }

  bool testImmPredicate_APFloat(unsigned id, const APFloat &value) const override {
    return askOfConstant(Hook::FloatImm, id, [&](const MachineOperand &operand) {
      return operand.isFPImm() && &operand.getFPImm()->getValueAPF() == &value;
    });
  }

#if LLVM_VERSION_MAJOR >= 21
  bool testMOPredicate_MO(unsigned id, const MachineOperand &operand,
                          const MatcherState &state) const override {
    return ask(Hook::Operand, id, *operand.getParent(), recorded(Hook::Operand, id, state),
               operand.getOperandNo());
  }
#endif

  bool testMIPredicate_MI(unsigned id, const MachineInstr &inst,
                          const MatcherState &state) const override {
    std::string seen = recorded(Hook::Inst, id, state);
    if (real.isCombiner) {
      log << "predicate " << id << " on i" << position(&inst) << " with" << seen << '\n';
      grow(nullptr);
    }
    return ask(Hook::Inst, id, inst, seen);
  }

  bool runCustomAction(unsigned id, const MatcherState &state, NewMIVector &outs) const override {
    log << "action " << id << " with" << recorded(Hook::Action, id, state) << '\n';
    grow(nullptr);
    if (!input.answers.accepts({Hook::Action, id, 0, 0}))
      return false;
    if (id % 2)
      outs.push_back(builder.buildInstr(TargetOpcode::G_STRICT_FADD).addImm(id));
    return true;
  }

public:
  // The most complex patterns, and the most renderers, that a table can have.
  static constexpr size_t maxHooks = 256;
  using Pattern = ComplexRendererFns (Script::*)(MachineOperand &) const;
  using Renderer = void (Script::*)(MachineInstrBuilder &, const MachineInstr &, int) const;

  template <size_t... Ids> struct Hooks {
    static constexpr Pattern patterns[] = {&Script::pattern<Ids>...};
    static constexpr Renderer renderers[] = {&Script::renderer<Ids>...};
  };
  template <size_t... Ids> static Hooks<Ids...> hooksOf(std::index_sequence<Ids...>);
  using AllHooks = decltype(hooksOf(std::make_index_sequence<maxHooks>()));

  Script(const gisel::Call &real, const HookUses &uses, const FunctionSpec &input,
         MachineIRBuilder &builder, std::vector<MachineInstr *> instructions, raw_ostream &log)
      : real(real), uses(uses), input(input), builder(builder),
        instructions(std::move(instructions)), log(log) {
    MF = &builder.getMF();
    MF->setDelegate(this);
    if (input.isObserved)
      builder.setChangeObserver(*this), MF->setObserver(this);
  }
};

} // namespace matchjit::probe
