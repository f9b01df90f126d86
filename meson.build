project(
  'bayonet',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'app.bayonet.Bayonet'
config = configuration_data()
config.set_quoted('BAY_APP_ID', app_id)
config.set_quoted('BAY_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('BAY_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  # The floor is Debian 12.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # A fused multiply-add would make results depend on the processor.
    '-ffp-contract=off',
    # Lets sqrt() be one instruction. No result changes.
    '-fno-math-errno',
    '-Wcast-qual',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Flag enums in GLib and GTK mix signs throughout.
    '-Wno-sign-conversion',
    # Tables leave their trailing members zero, and BAY_REMARK() overrides its own defaults.
    '-Wno-missing-field-initializers',
    '-Wno-override-init',
  ),
  language: 'c',
)

root = include_directories('.')
libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libxml = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
libarchive = dependency('libarchive', version: '>= 3.2', include_type: 'system')
geos = dependency('geos', version: '>= 3.8', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
cgif = dependency('cgif', include_type: 'system')
imagequant = dependency('imagequant', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('resources')
subdir('core')
subdir('ui')
subdir('app')
subdir('po')
subdir('data')
if get_option('tests')
  subdir('tests')
endif
