# Takes Oxitween from GIT_URL at GIT_COMMIT if those are set, and otherwise from the SDK.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(oxitween GIT_REPOSITORY "${GIT_URL}" GIT_TAG "${GIT_COMMIT}")
  FetchContent_MakeAvailable(oxitween)
else()
  find_package(oxitween 1.0 REQUIRED)
endif()

add_executable(c_consumer main.c)
target_link_libraries(c_consumer PRIVATE oxitween::oxitween)

add_executable(cpp_consumer main.cpp)
target_compile_features(cpp_consumer PRIVATE cxx_std_17)
target_link_libraries(cpp_consumer PRIVATE oxitween::oxitween)
