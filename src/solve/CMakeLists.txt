target_sources(nonet_objects PRIVATE solve.c)
