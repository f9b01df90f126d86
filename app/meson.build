app_sources = files(
  'application.c',
  'check.c',
  'cli.c',
  'import.c',
  'language.c',
  'main.c',
  'measure.c',
  'odds.c',
  'play.c',
  'render.c',
  'rules.c',
)

bayonet = executable('bayonet', app_sources, dependencies: ui, install: true)
