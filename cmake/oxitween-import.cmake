# Declares the target `name` for the SHARED or STATIC library that Cargo built into `library_dir`.
function(oxitween_import name linkage include_dir library_dir)
  add_library(${name} ${linkage} IMPORTED GLOBAL)
  set(file "${CMAKE_${linkage}_LIBRARY_PREFIX}oxitween${CMAKE_${linkage}_LIBRARY_SUFFIX}")
  if(linkage STREQUAL "SHARED" AND WIN32)
    set(file oxitween.dll) # Cargo gives a DLL no prefix, even for MinGW.
  endif()
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${library_dir}/${file}"
                                           INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")

  # A static library needs what Rust's standard library does.
  if(linkage STREQUAL "STATIC" AND WIN32)
    target_link_libraries(${name} INTERFACE kernel32 ntdll userenv ws2_32 dbghelp)
  elseif(linkage STREQUAL "STATIC" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_libraries(${name} INTERFACE util rt pthread m dl)
  elseif(linkage STREQUAL "STATIC" AND ANDROID)
    target_link_libraries(${name} INTERFACE log m dl)
  elseif(linkage STREQUAL "SHARED" AND MINGW)
    set_target_properties(${name} PROPERTIES IMPORTED_IMPLIB "${library_dir}/liboxitween.dll.a")
  elseif(linkage STREQUAL "SHARED" AND WIN32)
    set_target_properties(${name} PROPERTIES IMPORTED_IMPLIB "${library_dir}/oxitween.dll.lib")
  endif()
endfunction()
