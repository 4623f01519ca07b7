# An out-of-tree GlobalISel combiner, as a plugin for llc. docs/source.md says how to build it.
cmake_minimum_required(VERSION 3.21)
project(ToyCombiner C CXX)

find_package(LLVM REQUIRED CONFIG)
find_package(matchjit REQUIRED CONFIG)

add_custom_command(
  OUTPUT ToyGenCombiner.inc
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen" -gen-global-isel-combiner -combiners=ToyCombiner
    -I "${LLVM_MAIN_INCLUDE_DIR}" -D "LLVM_${LLVM_VERSION_MAJOR}"
    "${CMAKE_CURRENT_SOURCE_DIR}/combines.td" -o ToyGenCombiner.inc
  DEPENDS combines.td
  VERBATIM)
add_custom_target(tables DEPENDS ToyGenCombiner.inc)

function(add_combiner name)
  add_library(${name} MODULE combiner.cpp)
  add_dependencies(${name} tables)
  target_compile_features(${name} PRIVATE cxx_std_17)
  target_compile_options(${name} PRIVATE -fno-rtti)
  target_include_directories(${name} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

add_combiner(stock)

# The same source. This one line is all that it takes.
add_combiner(compiled)
target_link_libraries(compiled PRIVATE matchjit::gisel)
