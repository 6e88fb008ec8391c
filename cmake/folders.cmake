# Where things are installed. The program finds its companions by paths relative to itself.
include(GNUInstallDirs)

set(NONET_HELPER_DIR ${CMAKE_INSTALL_LIBEXECDIR}/nonet)
set(NONET_STUDIO_DIR ${CMAKE_INSTALL_DATADIR}/nonet)

# nonet_path_between(VARIABLE FROM TO), for two folders that are absolute or below the prefix.
function(nonet_path_between variable from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE path)
  set(${variable} ${path} PARENT_SCOPE)
endfunction()
