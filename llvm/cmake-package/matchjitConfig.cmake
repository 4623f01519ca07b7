# Defines matchjit::gisel. A target that links it has its GlobalISel tables run by matchjit.
# Find LLVM first. The program must also get LLVM's GlobalISel and SelectionDAG libraries.

if(TARGET matchjit::gisel)
  return()
endif()

if(CMAKE_VERSION VERSION_LESS 3.21)
  set(matchjit_FOUND FALSE)
  set(matchjit_NOT_FOUND_MESSAGE "matchjit needs CMake 3.21")
  return()
elseif(LLVM_INCLUDE_DIRS)
  set(_matchjit_llvm_headers ${LLVM_INCLUDE_DIRS})
elseif(LLVM_MAIN_INCLUDE_DIR)
  # This is inside LLVM's own build.
  set(_matchjit_llvm_headers "${LLVM_INCLUDE_DIR}" "${LLVM_MAIN_INCLUDE_DIR}")
else()
  set(matchjit_FOUND FALSE)
  set(matchjit_NOT_FOUND_MESSAGE "matchjit needs LLVM's headers: call find_package(LLVM CONFIG) first")
  return()
endif()

include(CMakeFindDependencyMacro)
find_dependency(Threads)

# The host reads LLVM's records in place, so it is compiled here, against the very same headers.
add_library(matchjit_host OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/host/source.cpp")
set_target_properties(matchjit_host PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden)
target_compile_features(matchjit_host PRIVATE cxx_std_17)
separate_arguments(_matchjit_llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_options(matchjit_host PRIVATE ${_matchjit_llvm_definitions}
  -O2 -fno-access-control -fno-exceptions -fno-rtti -fno-strict-aliasing -fno-tree-slp-vectorize)
target_include_directories(matchjit_host PRIVATE "${CMAKE_CURRENT_LIST_DIR}/include")
target_include_directories(matchjit_host SYSTEM PRIVATE ${_matchjit_llvm_headers})

# This is an imported target, since only those can be dependencies of an exported library.
add_library(matchjit::gisel INTERFACE IMPORTED GLOBAL)
target_compile_features(matchjit::gisel INTERFACE cxx_std_17)
target_compile_options(matchjit::gisel INTERFACE "-iquote${CMAKE_CURRENT_LIST_DIR}/stand-in")
target_include_directories(matchjit::gisel INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include")
# The host is linked as an object, which precedes all libraries. As an archive it would follow
# LLVM's archives, too late to resolve its symbols from them.
target_link_libraries(matchjit::gisel INTERFACE $<TARGET_OBJECTS:matchjit_host>
  "${CMAKE_CURRENT_LIST_DIR}/libmatchjit-runtime.a" Threads::Threads ${CMAKE_DL_LIBS} m)
# A thread of the run-time library can outlive a request to unload it.
target_link_options(matchjit::gisel INTERFACE
  "LINKER:--exclude-libs,libmatchjit-runtime.a" "LINKER:-z,nodelete")

foreach(_matchjit_generator intrinsics_gen vt_gen)
  if(TARGET ${_matchjit_generator})
    add_dependencies(matchjit_host ${_matchjit_generator})
  endif()
endforeach()
