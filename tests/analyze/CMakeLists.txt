nonet_python_test(analyze)
