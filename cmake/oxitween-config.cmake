# The SDK's find_package file. oxitween::oxitween follows BUILD_SHARED_LIBS, as it does with FetchContent.
if(TARGET oxitween::oxitween)
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/oxitween-import.cmake")
get_filename_component(_oxitween_sdk "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

oxitween_import(oxitween::shared SHARED "${_oxitween_sdk}/include" "${_oxitween_sdk}/lib")
oxitween_import(oxitween::static STATIC "${_oxitween_sdk}/include" "${_oxitween_sdk}/lib")
if(BUILD_SHARED_LIBS)
  add_library(oxitween::oxitween ALIAS oxitween::shared)
else()
  add_library(oxitween::oxitween ALIAS oxitween::static)
endif()
unset(_oxitween_sdk)
