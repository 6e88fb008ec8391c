# Programs that the benchmark scripts run.
add_executable(bench_calls calls.c)
target_compile_definitions(bench_calls PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_calls PRIVATE nonet_static)

add_executable(bench_sparse sparse.c ../tests/support/grids.c ../tests/support/reference.c)
target_include_directories(bench_sparse PRIVATE ../tests)
target_link_libraries(bench_sparse PRIVATE nonet_internal)

add_executable(bench_empty empty.c)

add_executable(bench_worst worst.c ../tests/support/grids.c ../tests/support/reference.c)
target_compile_definitions(bench_worst PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(bench_worst PRIVATE ../tests)
target_link_libraries(bench_worst PRIVATE nonet_internal)
