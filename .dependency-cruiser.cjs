// The table of who may import whom. See docs/architecture.md.

/** Every package that is not named here is a game, so a new game needs no new rule. */
const SHARED = [
  'game-loop',
  'curriculum',
  'classroom',
  'ui',
  'cabinet',
  'hosts',
  'teacher',
  'catalog',
]
const GAME = `^packages/(?!(?:${SHARED.join('|')})/)([^/]+)`
const TESTS = '\\.test\\.ts$'
const BOTS = '\\.bot\\.ts$'
/** The files of a game that draw, or that load what draws. */
const DRAWING = '(view/|index\\.ts$|main\\.tsx$)'

/** The files that these packages name in their `exports`. */
const entries = (...names) =>
  names.flatMap((name) =>
    Object.values(require(`./packages/${name}/package.json`).exports)
      .map((file) => file.default ?? file)
      .map((file) => `^packages/${name}/${file.slice(2).replaceAll('.', '\\.')}$`),
  )
const library = (names) => `node_modules/(@types/)?(${names})/`
const ANY_LIBRARY = 'node_modules/'

const never = (name, from, to) => ({ name, severity: 'error', from, to })

/** What is under `path`, tests apart, may import only `allowed`. `$1` is the game's own folder. */
const only = (name, path, allowed, exempt = [TESTS]) =>
  never(name, { path, pathNot: exempt }, { pathNot: allowed.flat(), couldNotResolve: false })

/** Outside the games, a bot is a test's helper and is never shipped. */
const packageOnly = (name, folder, ...allowed) =>
  only(name, `^packages/${folder}/`, [`^packages/${folder}/`, ...allowed], [TESTS, BOTS])

module.exports = {
  forbidden: [
    packageOnly('game-loop-stands-alone', 'game-loop', library('valibot')),
    packageOnly('curriculum-is-pure', 'curriculum', entries('game-loop'), library('valibot')),
    packageOnly(
      'classroom-is-pure',
      'classroom',
      entries('game-loop', 'curriculum'),
      library('valibot|papaparse|chardet|numfmt|fflate|htmlparser2|@streamparser/json'),
    ),
    packageOnly('ui-stands-alone', 'ui', entries('curriculum'), library('react|react-dom|wouter')),
    never(
      'ui-takes-only-types',
      { path: '^packages/ui/', pathNot: TESTS },
      { path: '^packages/curriculum/', dependencyTypesNot: ['type-only'] },
    ),
    packageOnly(
      'cabinet-knows-no-game',
      'cabinet',
      entries('game-loop', 'curriculum', 'ui'),
      library('react|react-dom|wouter|zustand|valibot'),
    ),
    packageOnly(
      'hosts-know-no-game',
      'hosts',
      entries('game-loop', 'curriculum', 'classroom', 'ui', 'cabinet'),
      ANY_LIBRARY,
    ),
    packageOnly('teacher-uses-public-entries', 'teacher', entries(...SHARED), ANY_LIBRARY),
    packageOnly(
      'catalog-lists-entries',
      'catalog',
      `${GAME}/src/index\\.ts$`,
      entries('game-loop', 'cabinet'),
    ),
    // The server loads the catalog, which may take only types from the cabinet.
    never(
      'catalog-runs-in-node',
      { path: '^packages/catalog/', pathNot: TESTS },
      { path: '^packages/cabinet/', dependencyTypesNot: ['type-only'] },
    ),

    only('rules-are-pure', `${GAME}/src/rules/`, [
      '^packages/$1/src/rules/',
      entries('game-loop'),
      library('valibot'),
    ]),
    // Teaching, forms and whatever they share, which the teacher's screens and the server load.
    only('teaching-draws-nothing', `${GAME}/src/(?!rules/|(?:card|text)\\.ts$|${DRAWING})`, [
      `^packages/$1/src/(?!${DRAWING})`,
      entries('game-loop', 'curriculum'),
      library('valibot'),
    ]),
    only('games-keep-to-themselves', `${GAME}/src/(?:view/|(?:index|card|text)\\.ts$)`, [
      '^packages/$1/(src|firmware)/',
      entries('game-loop', 'curriculum', 'ui', 'cabinet'),
      library('react|three|pixi\\.js'),
    ]),
    only('standalone-pages-only-start', `${GAME}/src/main\\.tsx$`, [
      '^packages/$1/src/index\\.ts$',
      entries('cabinet', 'hosts'),
      library('react'),
    ]),
    // Node reads a game's entry, and the menu downloads it.
    never(
      'entries-load-lazily',
      { path: `${GAME}/src/(index|card|text)\\.ts$` },
      {
        pathNot: ['^packages/$1/src/(card|text)\\.ts$', ...entries('game-loop')],
        dependencyTypesNot: ['type-only', 'dynamic-import'],
      },
    ),

    never(
      'launcher-uses-public-entries',
      { path: '^apps/launcher/' },
      { path: '^(packages|apps)/', pathNot: ['^apps/launcher/', ...entries(...SHARED)] },
    ),
    never(
      'server-shows-no-game',
      { path: '^apps/class-server/' },
      {
        path: '^(packages|apps)/',
        pathNot: [
          '^apps/class-server/',
          '^packages/catalog/src/rules\\.d\\.ts$',
          ...entries('game-loop', 'curriculum', 'classroom'),
        ],
      },
    ),

    // A game's teaching also loads its bot, on demand, for the teacher's example class.
    never(
      'bots-are-for-tests',
      { pathNot: [TESTS, BOTS, '/teaching/teaching\\.ts$'] },
      { path: BOTS },
    ),
    // A game's package.json names its one renderer, so the other does not resolve.
    never('declared-dependencies', {}, { couldNotResolve: true }),
    never('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      // With `types`, the catalog's rules side resolves to a file of its own.
      conditionNames: ['types', 'import', 'default'],
    },
  },
}
