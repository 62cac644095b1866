# For FetchContent and add_subdirectory: builds the library with Cargo, as the target oxitween::oxitween.
cmake_minimum_required(VERSION 3.16)
project(oxitween LANGUAGES C)

include(cmake/oxitween-import.cmake)

find_program(OXITWEEN_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT OXITWEEN_CARGO)
  message(FATAL_ERROR "Oxitween is built with Cargo: install Rust, or use the C SDK with find_package")
endif()

set(OXITWEEN_RUST_TARGET "" CACHE STRING "The Rust target, such as aarch64-apple-ios; empty for this machine")
if(OXITWEEN_RUST_TARGET)
  set(_target_option "--target=${OXITWEEN_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set OXITWEEN_RUST_TARGET to cross-compile Oxitween")
else()
  set(_target_option "")
endif()

if(BUILD_SHARED_LIBS)
  set(_linkage SHARED)
  set(_crate_type cdylib)
else()
  set(_linkage STATIC)
  set(_crate_type staticlib)
endif()

set(_target_dir "${PROJECT_BINARY_DIR}/cargo")
get_filename_component(_library_dir "${_target_dir}/${OXITWEEN_RUST_TARGET}/release" ABSOLUTE)
oxitween_import(oxitween::oxitween ${_linkage} "${PROJECT_SOURCE_DIR}/include" "${_library_dir}")
get_target_property(_library oxitween::oxitween IMPORTED_LOCATION)
get_property(_import_library TARGET oxitween::oxitween PROPERTY IMPORTED_IMPLIB)

# Optimised in every configuration: a debug build of the kernel is too slow to play a game on.
add_custom_target(
  oxitween_cargo
  COMMAND "${OXITWEEN_CARGO}" rustc --release --locked --lib --crate-type ${_crate_type}
          --target-dir "${_target_dir}" ${_target_option}
  BYPRODUCTS "${_library}" ${_import_library}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building Oxitween with Cargo"
  USES_TERMINAL VERBATIM)
add_dependencies(oxitween::oxitween oxitween_cargo)
