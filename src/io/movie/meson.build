io_sources += files(
  'evo-encoders.c',
  'evo-ffmpeg.c',
  'evo-frame-files.c',
  'evo-movie-format.c',
)
