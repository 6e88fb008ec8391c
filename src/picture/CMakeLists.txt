target_sources(nonet_objects PRIVATE
  find.c glyph.c judge.c lattice.c network.c raster.c read.c)
