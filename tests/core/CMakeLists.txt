nonet_unit_test(grid)
