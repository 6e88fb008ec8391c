add_library(game_support STATIC script.c)
target_link_libraries(game_support PUBLIC nonet_game test_support)

nonet_unit_test(actions game_support)
nonet_unit_test(diagnosis game_support)
nonet_unit_test(history game_support)
nonet_unit_test(mistakes game_support)
nonet_unit_test(rules game_support)
nonet_unit_test(save game_support)
