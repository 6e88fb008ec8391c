nonet_unit_test(grid)
nonet_unit_test(equivalence)
nonet_unit_test(utf8)
nonet_unit_test(puzzle)
