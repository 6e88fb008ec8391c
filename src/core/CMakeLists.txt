target_sources(nonet_objects PRIVATE canon.c examples.c grid.c sized.c status.c transform.c utf8.c)
