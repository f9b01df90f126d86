datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('../resources/icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_man('bayonet.6')

install_subdir('../resources/schema', install_dir: datadir / 'bayonet')
install_subdir('../docs', install_dir: datadir / 'doc/bayonet')
install_data('../README.md', '../COPYING', install_dir: datadir / 'doc/bayonet')

meson.add_install_script('../build-aux/refresh-desktop', get_option('prefix') / datadir)
