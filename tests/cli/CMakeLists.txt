nonet_shell_test(solve)
nonet_shell_test(output)
nonet_shell_test(usage)
