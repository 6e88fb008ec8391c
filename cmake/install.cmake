# What is installed. No installed file names the prefix, so one build serves every PREFIX, and an
# installation can be moved. scripts/uninstall lists the same files.
include(CMakePackageConfigHelpers)

set(NONET_STUDIO_FILE "" CACHE FILEPATH "A ready nonet.html to install while NONET_STUDIO is off")

set(generated ${PROJECT_BINARY_DIR}/install)

install(DIRECTORY include/nonet TYPE INCLUDE)
install(FILES README.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC OPTIONAL
        PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)

set_target_properties(nonet_static PROPERTIES EXPORT_NAME static)
install(TARGETS nonet_static EXPORT nonet INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET nonet_shared)
  set_target_properties(nonet_shared PROPERTIES EXPORT_NAME nonet)
  install(TARGETS nonet_shared EXPORT nonet INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nonet)
install(EXPORT nonet NAMESPACE nonet:: FILE nonet-config.cmake DESTINATION ${package_dir})
# The API only grows, so any later version will do.
write_basic_package_version_file(${generated}/nonet-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/nonet-config-version.cmake DESTINATION ${package_dir})

set(pkgconfig_dir ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
nonet_path_between(pc_prefix ${pkgconfig_dir} ${CMAKE_INSTALL_PREFIX})
nonet_path_between(pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_LIBDIR})
nonet_path_between(pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(cmake/nonet.pc.in ${generated}/nonet.pc @ONLY)
install(FILES ${generated}/nonet.pc DESTINATION ${pkgconfig_dir})

if(NONET_CLI)
  install(TARGETS nonet)
endif()
if(NONET_PDF)
  install(TARGETS nonet-pdf DESTINATION ${NONET_HELPER_DIR})
endif()
if(NONET_STUDIO)
  install(FILES ${PROJECT_BINARY_DIR}/nonet.html DESTINATION ${NONET_STUDIO_DIR})
elseif(NONET_STUDIO_FILE)
  install(FILES ${NONET_STUDIO_FILE} RENAME nonet.html DESTINATION ${NONET_STUDIO_DIR})
endif()
