target_sources(nonet_objects PRIVATE backtrack.c solve.c)
