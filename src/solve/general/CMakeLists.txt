target_sources(nonet_objects PRIVATE
  calls.c
  clauses.c
  combinations.c
  derive.c
  houses.c
  lanes/lanes.c
  lanes/plan.c
  learn.c
  model.c
  prune.c
  race.c
  rules.c
  run.c
  same_digits.c
  sandwich.c
  search.c
  split.c
  state.c
  sums.c
  true_candidates.c)

# nonet_sweep(NAME [FLAG...]): only a sweep's own file may use its instruction set.
function(nonet_sweep name)
  target_sources(nonet_objects PRIVATE lanes/${name}.c)
  set_source_files_properties(lanes/${name}.c TARGET_DIRECTORY nonet_objects
                              PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

nonet_sweep(portable)
if(NONET_X86_64)
  nonet_sweep(avx2 -mavx2)
  nonet_sweep(avx512 -mavx512f -mavx512bw)
endif()
