add_library(test_requests STATIC requests.c)
target_link_libraries(test_requests PUBLIC test_support ${CMOCKA_LIBRARY})

nonet_unit_test(search test_requests)
nonet_unit_test(patterns test_requests)
nonet_unit_test(difficulty test_requests)
nonet_unit_test(order test_requests)
nonet_unit_test(variants test_requests)
