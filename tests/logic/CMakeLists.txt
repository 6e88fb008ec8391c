add_library(logic_support STATIC path.c)
target_link_libraries(logic_support PUBLIC test_support)

find_package(Threads REQUIRED)
nonet_unit_test(position)
nonet_unit_test(rate logic_support Threads::Threads)
nonet_unit_test(soundness logic_support)
nonet_unit_test(techniques logic_support)
