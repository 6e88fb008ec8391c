# Settings for every C file. Instruction-set flags belong to the kernel files alone.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wformat=2)
if(MINGW) # gcc checks formats against Microsoft's printf, but mingw-w64's own is used
  add_compile_options(-Wno-format -Wno-format-nonliteral -Wno-format-security -Wno-format-y2k)
endif()
if(NONET_WERROR)
  add_compile_options(-Werror)
endif()
if(NONET_SANITIZE)
  add_compile_options(-fsanitize=${NONET_SANITIZE} -fno-sanitize-recover=all -g1 -O1)
  add_link_options(-fsanitize=${NONET_SANITIZE})
endif()
