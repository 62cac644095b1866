# Writes the SDK's version file: cmake -DFILE=... -DVERSION=... -P write-version.cmake
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${FILE}" VERSION "${VERSION}" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
