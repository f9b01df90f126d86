render_sources = files(
  'render/action.c',
  'render/arcs.c',
  'render/dice.c',
  'render/figures.c',
  'render/labels.c',
  'render/measures.c',
  'render/painter.c',
  'render/ranges.c',
  'render/scene.c',
  'render/symbols.c',
  'render/teams.c',
  'render/terrain.c',
  'render/ties.c',
)

render_library = static_library('bayonet-render', render_sources, dependencies: [core, pangocairo])
render = declare_dependency(link_with: render_library, dependencies: [core, pangocairo])

ui_sources = files(
  'catalogue-dialog.c',
  'facts-menu.c',
  'forces-panel.c',
  'log-panel.c',
  'map-tool.c',
  'map-view.c',
  'options-dialog.c',
  'orders-panel.c',
  'overlay-bar.c',
  'play-settings.c',
  'question-panel.c',
  'session-focus.c',
  'session-forces.c',
  'session-playback.c',
  'session.c',
  'shortcuts-dialog.c',
  'start-page.c',
  'timeline.c',
  'verdict-panel.c',
  'widgets.c',
  'window-actions.c',
  'window-files.c',
  'window.c',
)

ui_library = static_library('bayonet-ui', ui_sources, dependencies: [render, gtk, adwaita])
ui = declare_dependency(link_with: ui_library, link_whole: ui_resources, dependencies: [render, gtk, adwaita])
