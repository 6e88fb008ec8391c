target_sources(nonet_objects PRIVATE grid.c sized.c status.c)
