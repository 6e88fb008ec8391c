nonet_shell_test(solve)
