// Builds an input to a SelectionDAG table as nodes. `check/src/in_llvm/dag.rs` has its meaning.
#pragma once

#include "dag.h"
#include "session.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/MC/MCContext.h"

namespace matchjit::probe {

struct ValueSpec {
  uint32_t node, result;
  MATCHJIT_FIELDS(node, result)
};

struct NodeSpec {
  // Without an opcode or a type, a node gets one that no table tests for.
  std::optional<uint32_t> opcode;
  std::vector<std::optional<uint32_t>> types;
  std::vector<ValueSpec> operands;
  enum class Payload { None, Integer, Condition, Type, Ones, Zeros, Symbol } payload;
  int64_t value;
  enum class Access { None, Load, Store, Both, Neither } access;
  bool isPinned, cannotRaise;
  MATCHJIT_FIELDS(opcode, types, operands, payload, value, access, isPinned, cannotRaise)
};

enum class Hook { Simple, Node, Operands, Pattern };

struct GraphSpec {
  // Operands come before their users.
  std::vector<NodeSpec> nodes;
  // They are selected in this order.
  std::vector<uint32_t> roots;
  Answers<Hook> answers;
  bool replacesNodes, hasLines;
  MATCHJIT_FIELDS(nodes, roots, answers, replacesNodes, hasLines)
};

// Makes nodes of any opcode. `getNode` would fold them, or refuse them as malformed.
class NodeBuilder {
  using Payload = NodeSpec::Payload;

  SelectionDAG &dag;
  bool hasLines;
  MachineFunction &function = dag.getMachineFunction();
  LLVMContext &context = *dag.getContext();
  SDValue filler = dag.getTargetConstant(0xf111, SDLoc(), MVT::i64);
  // Nodes are numbered in the order that they are made.
  unsigned order = 0;

  EVT type(std::optional<uint32_t> number) const {
    bool isSimple = number && *number > 0 && *number < MVT::VALUETYPE_SIZE;
    return isSimple ? EVT(dag::simpleType(*number)) : EVT::getIntegerVT(context, 61);
  }

  static unsigned opcode(const NodeSpec &spec) {
    if (spec.opcode)
      return *spec.opcode;
    switch (spec.payload) {
    case Payload::Integer:
      return ISD::TargetConstant;
    case Payload::Condition:
      return ISD::CONDCODE;
    case Payload::Type:
      return ISD::VALUETYPE;
    case Payload::Ones:
    case Payload::Zeros:
      return ISD::BUILD_VECTOR;
    case Payload::Symbol:
#if LLVM_VERSION_MAJOR >= 22
      return ISD::DEACTIVATION_SYMBOL;
#endif
    case Payload::None:
      break;
    }
    return ISD::PCMARKER;
  }

  // Every class of node has the same slot. LLVM's executor casts some nodes without a test, so the
  // rest of the slot is cleared to make that harmless.
  SDNode *allocate(unsigned opcode, SDVTList types) {
    void *slot = dag.NodeAllocator.Allocate<LargestSDNode>();
    std::memset(slot, 0, sizeof(LargestSDNode));
    DebugLoc line;
    // LLVM's message for a node without a rule prints the name of its scope's file.
    if (hasLines)
      line = DILocation::get(context, order + 1, 0, DIFile::get(context, "input", ""));
    return new (slot) SDNode(opcode, ++order, line, types);
  }

  const ConstantInt *integer(int64_t value, EVT type) const {
    bool hasWidth = type.isSimple() && (type.isInteger() || type.isFloatingPoint());
    unsigned bits = hasWidth ? type.getSizeInBits().getKnownMinValue() : 64;
    return ConstantInt::get(context, APInt(64, value).sextOrTrunc(bits));
  }

  MachineMemOperand *access(NodeSpec::Access kind) const {
    using Access = NodeSpec::Access;
    using Flags = MachineMemOperand::Flags;
    auto loads = kind == Access::Store || kind == Access::Neither ? Flags::MONone : Flags::MOLoad;
    auto stores = kind == Access::Store || kind == Access::Both ? Flags::MOStore : Flags::MONone;
    // The offset tells one access from another.
    return function.getMachineMemOperand(MachinePointerInfo(0u, order), loads | stores,
                                         LLT::scalar(32), Align(1));
  }

  // Sets the fields that LLVM reads when it hashes, deletes or prints a node of this class.
  void fill(SDNode *node, const NodeSpec &spec) const {
    if (spec.access != NodeSpec::Access::None && !isa<MemSDNode>(node) && !spec.operands.empty())
      node->SDNodeBits.IsMemIntrinsic = true;
    if (auto *memory = dyn_cast<MemSDNode>(node))
      memory->MMO = access(spec.access), memory->MemoryVT = MVT::i32;
    else if (auto *constant = dyn_cast<ConstantSDNode>(node))
      constant->Value = integer(spec.payload == Payload::Integer ? spec.value : 0x5eed + order,
                                node->getValueType(0));
    else if (auto *constant = dyn_cast<ConstantFPSDNode>(node))
      constant->Value = ConstantFP::get(context, APFloat(double(order)));
    else if (auto *global = dyn_cast<GlobalAddressSDNode>(node))
      global->TheGlobal = &function.getFunction();
    else if (auto *pool = dyn_cast<ConstantPoolSDNode>(node))
      pool->Val.ConstVal = integer(order, MVT::i32);
    else if (auto *symbol = dyn_cast<ExternalSymbolSDNode>(node))
      symbol->Symbol = "symbol";
    else if (auto *symbol = dyn_cast<MCSymbolSDNode>(node))
      symbol->Symbol = function.getContext().getOrCreateSymbol("symbol");
    else if (auto *address = dyn_cast<BlockAddressSDNode>(node))
      address->BA = BlockAddress::get(&function.getFunction().front());
    else if (auto *block = dyn_cast<BasicBlockSDNode>(node))
      block->MBB = &function.front();
    else if (auto *shuffle = dyn_cast<ShuffleVectorSDNode>(node)) {
      static const int mask[4096] = {};
      shuffle->Mask = mask;
    }
#if LLVM_VERSION_MAJOR >= 22
    else if (auto *symbol = dyn_cast<DeactivationSymbolSDNode>(node))
      symbol->TheGlobal = &function.getFunction();
#endif
  }

  // The operand that makes a node a vector of all ones or all zeros.
  SDValue splatElement(unsigned opcode, bool ones, EVT type) {
    SDValue element = dag.getTargetConstant(APInt(1, ones).sext(128), SDLoc(), MVT::i128);
    if (opcode != ISD::BITCAST)
      return element;
    return {insert(allocate(ISD::BUILD_VECTOR, dag.getVTList(type)), element), 0};
  }

  SDNode *insert(SDNode *node, ArrayRef<SDValue> operands) {
    // `createOperands` would ask the target whether the node is divergent. LLVM's message for a
    // node without a rule reads some operands that the node may lack, and then finds a constant.
    auto capacity = ArrayRecycler<SDUse>::Capacity::get(std::max<size_t>(operands.size(), 8));
    SDUse *uses = dag.OperandRecycler.allocate(capacity, dag.OperandAllocator);
    for (SDUse &use : MutableArrayRef(uses, capacity.getSize()))
      use.Val = filler;
    for (auto [index, operand] : enumerate(operands)) {
      uses[index].setUser(node);
      uses[index].setInitial(operand);
    }
    node->OperandList = uses, node->NumOperands = operands.size();
    node->setNodeId(order);
    dag.InsertNode(node);
    return node;
  }

public:
  NodeBuilder(SelectionDAG &dag, bool hasLines) : dag(dag), hasLines(hasLines) {}

  SDNode *build(const NodeSpec &spec, ArrayRef<SDValue> operands) {
    unsigned own = opcode(spec);
    // The DAG keeps these in tables of its own.
    if (own == ISD::EntryToken)
      return dag.getEntryNode().getNode();
    if (own == ISD::CONDCODE)
      return dag.getCondCode(ISD::CondCode(spec.value % ISD::SETCC_INVALID)).getNode();
    if (own == ISD::VALUETYPE)
      return dag.getValueType(type(spec.value)).getNode();

    SmallVector<EVT, 4> types;
    for (std::optional<uint32_t> each : spec.types)
      types.push_back(type(each));
    SDValue element;
    if (spec.payload == Payload::Ones || spec.payload == Payload::Zeros)
      operands = element = splatElement(own, spec.payload == Payload::Ones, types[0]);
    SDNode *node = allocate(own, dag.getVTList(types));
    fill(node, spec);
    SDNodeFlags flags;
    flags.setNoFPExcept(spec.cannotRaise);
    node->setFlags(flags);
    insert(node, operands);
    if (hasLines && order % 2)
      dag.AddDbgValue(dag.getDbgValue(nullptr, DIExpression::get(context, {}), node, 0,
                                      /*IsIndirect=*/false, node->getDebugLoc(), order),
                      /*isParameter=*/false);
    // A node that was not in the DAG's hash table stays out of it when it is morphed.
    if (!operands.empty() && types.back() != MVT::Glue)
      dag.CSEMap.GetOrInsertNode(node);
    return node;
  }
};

} // namespace matchjit::probe
