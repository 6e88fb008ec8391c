# The game is for the studio, so it stays out of libnonet.
add_library(nonet_game STATIC board.c diagnosis.c game.c move.c save.c)
target_link_libraries(nonet_game PUBLIC nonet_internal)
