# The Debian package, which cpack makes from the same rules as an installation.
if(NOT PROJECT_IS_TOP_LEVEL OR NOT TARGET manual)
  return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-conventions.cmake)

# Debian asks for an address. The project has none, so the default is in a reserved domain.
set(NONET_MAINTAINER "The Nonet authors <nonet@packages.invalid>" CACHE STRING
    "Who answers for the Debian package")
set(CPACK_PACKAGE_CONTACT ${NONET_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku engine and studio")
set(CPACK_PACKAGE_DESCRIPTION "\
Solves, generates, rates, explains and prints Sudoku of many sizes and
variants. The package has the nonet command, the studio for a browser, and
the C library with its headers.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
file(CONFIGURE OUTPUT debian/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS parallel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(NONET_PDF)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk")
endif()

include(CPack)
