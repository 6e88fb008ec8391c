target_sources(nonet_objects PRIVATE exercise.c)
