# The generated sources are not ours to hold to our warnings.
core_resources = static_library(
  'bayonet-core-resources',
  gnome.compile_resources('core-resources', 'core.gresource.xml', c_name: 'bay_core'),
  dependencies: gio,
  c_args: '-w',
)
ui_resources = static_library(
  'bayonet-ui-resources',
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'bay_ui'),
  dependencies: gio,
  c_args: '-w',
)
