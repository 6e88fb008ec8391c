target_sources(nonet_objects PRIVATE position.c search.c sets.c step.c)
