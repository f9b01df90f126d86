support = declare_dependency(
  link_with: static_library(
    'support',
    'support/cases.c',
    'support/crowd.c',
    'support/foreign.c',
    'support/hexes.c',
    'support/random.c',
    'support/random-hexes.c',
    'support/table.c',
    dependencies: [core, libarchive],
  ),
  dependencies: core,
)

test_env = environment(
  {
    'G_DEBUG': 'fatal-criticals,gc-friendly',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.project_source_root(),
    'G_TEST_BUILDDIR': meson.project_build_root(),
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
    'TSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'threads.supp',
  },
)

# Name: sources, and dependencies beyond the core.
programs = {
  'geometry': [files('geometry/test-geometry.c'), geos],
  'short-cuts': [files('geometry/test-short-cuts.c'), []],
  'hexes': [files('geometry/test-hexes.c'), []],
  'model': [files('model/test-model.c'), []],
  'hex-edits': [files('model/test-hex-edits.c'), []],
  'file': [files('fuzz/fuzz-scenario.c', 'io/test-file.c'), libxml],
  'cli': [files('cli/test-cli.c', 'import/made.c'), [pangocairo, pixbuf]],
  'maps': [
    files(
      'fuzz/fuzz-import.c',
      'import/boards.c',
      'import/damage.c',
      'import/made.c',
      'import/main.c',
      'import/modules.c',
      'import/samples.c',
    ),
    [ui, libxml],
  ],
  'language': [files('language/test-language.c'), ui],
  'lists': [files('import/test-lists.c'), []],
  'session': [files('gui/test-session.c'), ui],
  'lessons': [files('gui/test-lessons.c'), ui],
  'export': [files('render/test-export.c'), [ui, libxml]],
  'quiz': [files('engine/test-quiz.c'), []],
  'workers': [files('gui/test-workers.c'), ui],
  'editing': [files('gui/test-editing.c'), ui],
  'pointing': [files('gui/test-pointing.c'), ui],
  'photo': [files('gui/test-photo.c'), ui],
  'keeping': [files('io/test-keeping.c'), ui],
  'engine': [files('engine/test-engine.c'), []],
  'odds': [files('engine/test-odds.c'), []],
  'conformance': [files('engine/limits.c', 'engine/test-conformance.c'), []],
  'lhy': [
    files(
      'rules/lhy/activation.c',
      'rules/lhy/examples.c',
      'rules/lhy/fire.c',
      'rules/lhy/main.c',
      'rules/lhy/result.c',
      'rules/lhy/retreat.c',
      'rules/lhy/value.c',
    ),
    [],
  ],
  'asl': [
    files(
      'rules/asl/combat.c',
      'rules/asl/entry.c',
      'rules/asl/fire.c',
      'rules/asl/main.c',
      'rules/asl/odds.c',
      'rules/asl/overrun.c',
      'rules/asl/passengers.c',
      'rules/asl/vehicles.c',
      'rules/asl/weapons.c',
    ),
    [],
  ],
  'epic': [
    files(
      'rules/epic/attacks.c',
      'rules/epic/attrition.c',
      'rules/epic/charge.c',
      'rules/epic/main.c',
      'rules/epic/measuring.c',
      'rules/epic/result.c',
      'rules/epic/saves.c',
    ),
    [],
  ],
  'asl-ground': [
    files(
      'rules/asl-ground/boards.c',
      'rules/asl-ground/floors.c',
      'rules/asl-ground/main.c',
      'rules/asl-ground/random.c',
      'rules/asl-ground/sight.c',
      'rules/asl-ground/terrain.c',
    ),
    [],
  ],
  'gts': [
    files(
      'rules/gts/assault.c',
      'rules/gts/checks.c',
      'rules/gts/fire.c',
      'rules/gts/main.c',
      'rules/gts/measuring.c',
      'rules/gts/moving.c',
      'rules/gts/odds.c',
      'rules/gts/results.c',
    ),
    [],
  ],
  'fow2': [
    files(
      'rules/fow2/armour.c',
      'rules/fow2/charge.c',
      'rules/fow2/command.c',
      'rules/fow2/disputes.c',
      'rules/fow2/fire.c',
      'rules/fow2/going.c',
      'rules/fow2/launch.c',
      'rules/fow2/leaving.c',
      'rules/fow2/main.c',
      'rules/fow2/measuring.c',
      'rules/fow2/melee.c',
      'rules/fow2/recce.c',
      'rules/fow2/vehicle-fire.c',
    ),
    [],
  ],
}

foreach name, parts : programs
  program = executable('test-' + name, parts[0], dependencies: [support, parts[1]])
  test(name, program, env: test_env, protocol: 'tap', timeout: 600, depends: [bayonet, translations])
endforeach

window = executable(
  'test-window',
  files(
    'gui/driver.c',
    'gui/test-window.c',
    'gui/window-epic.c',
    'gui/window-hexes.c',
    'gui/window-import.c',
    'gui/window-keys.c',
    'gui/window-odds.c',
    'gui/window-teaching.c',
    'import/made.c',
  ),
  dependencies: [support, ui],
)
test(
  'window',
  find_program('gui/with-display'),
  args: window,
  env: test_env,
  protocol: 'tap',
  timeout: 900,
  priority: 1,
)

atspi = dependency('atspi-2', required: false, include_type: 'system')
dbus = find_program('dbus-run-session', required: false)
if atspi.found() and dbus.found() and get_option('b_sanitize') == 'none'
  test(
    'access',
    find_program('gui/with-display'),
    args: [dbus.full_path(), '--', executable('test-access', 'gui/test-access.c', dependencies: [atspi, gio])],
    env: test_env,
    timeout: 300,
    priority: 1,
    depends: [bayonet, translations],
  )
endif

bench = declare_dependency(
  link_with: static_library('bench', 'bench/bench.c', dependencies: support),
  dependencies: support,
)
bundled = files(
  '../resources/scenarios/fow2-01-the-hedgerow.xml',
  '../resources/scenarios/fow2-02-the-crossroads.xml',
  '../resources/scenarios/fow2-03-the-gun-line.xml',
  '../resources/scenarios/fow2-04-the-bridge.xml',
  '../resources/scenarios/fow2-05-over-the-foxholes.xml',
  '../resources/scenarios/fow2-06-the-stalk.xml',
  '../resources/scenarios/fow2-07-sabres.xml',
  '../resources/scenarios/fow2-08-the-screen.xml',
  '../resources/scenarios/fow2-09-the-pillbox.xml',
  '../resources/scenarios/fow2-10-the-farmhouse.xml',
  '../resources/scenarios/fow2-11-the-breakthrough.xml',
)

epic_tables = files(
  'bench/epic-ten-a-side.xml',
  '../resources/scenarios/epic-01-one-stand-lost.xml',
  '../resources/scenarios/epic-02-into-the-ruins.xml',
  '../resources/scenarios/epic-03-pull-it-down.xml',
)

hex_maps = files(
  '../resources/scenarios/asl-01-the-stone-house.xml',
  '../resources/scenarios/asl-02-caught-in-the-open.xml',
  '../resources/scenarios/asl-03-the-gun-pit.xml',
  '../resources/scenarios/asl-04-street-fighting.xml',
  '../resources/scenarios/asl-05-banzai.xml',
  '../resources/scenarios/asl-06-who-is-upstairs.xml',
  '../resources/scenarios/gts-01-the-olive-grove.xml',
  '../resources/scenarios/gts-02-across-the-airfield.xml',
  '../resources/scenarios/gts-03-under-the-barrage.xml',
  '../resources/scenarios/lhy-01-up-the-hill.xml',
  '../resources/scenarios/lhy-02-combined-force.xml',
  '../resources/scenarios/lhy-03-a-parting-shot.xml',
  '../resources/scenarios/lhy-04-the-lone-tank.xml',
)

# Name: dependencies beyond the core, and arguments.
benchmarks = {
  'geometry': [geos, []],
  'odds': [ui, [files('bench/ten-a-side.xml'), bundled]],
  'map': [ui, []],
  'board': [[], meson.project_source_root() / '../shared/samples/vasl/bd01'],
  'limits': [[], bayonet],
}
foreach name, parts : benchmarks
  program = executable('bench-' + name, 'bench/bench-' + name + '.c', dependencies: [bench, parts[0]])
  benchmark(name, program, args: parts[1], timeout: 600, verbose: true)
  if name == 'odds'
    benchmark('epic-odds', program, args: epic_tables, timeout: 600, verbose: true)
    benchmark('hex-odds', program, args: ['--exact', hex_maps], timeout: 600, verbose: true)
  endif
endforeach

x11 = dependency('x11', required: false, include_type: 'system')
if x11.found()
  launch = executable('bench-launch', 'bench/bench-launch.c', dependencies: [bench, x11])
  benchmark('launch', find_program('gui/with-display'), args: [launch, bayonet], timeout: 120, verbose: true)
endif

if get_option('fuzz')
  executable('fuzz-scenario', 'fuzz/fuzz-scenario.c', dependencies: core, link_args: '-fsanitize=fuzzer')
  foreach reader : ['board', 'module', 'list']
    executable(
      'fuzz-' + reader,
      'fuzz/fuzz-import.c',
      c_args: '-DFUZZ_TARGET=fuzz_' + reader,
      dependencies: [support, libxml],
      link_args: '-fsanitize=fuzzer',
    )
  endforeach
endif
