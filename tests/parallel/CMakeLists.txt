nonet_shell_test(recipes)
