translations = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--keyword=BAY_PLURAL:1,2', '--add-comments=Translators', '--add-location=file'],
  data_dirs: '.',
)[0]
