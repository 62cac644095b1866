# Tells find_package that the SDK serves any earlier version with its major number. `cargo xtask` fills in the version.
set(PACKAGE_VERSION "@VERSION@")
string(REGEX MATCH "^[0-9]+" _major "${PACKAGE_VERSION}")

if(PACKAGE_FIND_VERSION_MAJOR EQUAL _major AND PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
