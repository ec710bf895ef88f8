import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const LAYERS = ['engine', 'tables', 'exporters', 'tasks', 'store', 'services', 'desktop', 'cli']

/** Holds one row of the import table in docs/architecture.md. Other layers are reached as #main/<layer>. */
function layer(files, { uses = [], typesOf = [], packages = [] }) {
  const message = 'See the import table in docs/architecture.md.'
  const patterns = [
    ...LAYERS.filter((name) => !uses.includes(name)).map((name) => ({
      regex: `^(#main|\\.\\.(/\\.\\.)*(/main)?)/${name}/`,
      allowTypeImports: typesOf.includes(name),
      message,
    })),
    ...['electron', 'better-sqlite3', 'node:', '#renderer/']
      .filter((name) => !packages.includes(name))
      .map((name) => ({ regex: `^${name}`, message })),
  ]
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } }
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/renderer/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The type checker knows the browser's types, and this rule does not.
      'no-undef': 'off',
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/no-undef-components': 'error',
    },
  },
  layer(['src/shared/**'], {}),
  layer(['src/renderer/**'], { packages: ['#renderer/'] }),
  layer(['src/main/engine/**'], { uses: ['engine'], packages: ['node:'] }),
  layer(['src/main/tables/**'], { uses: ['tables'], packages: ['node:'] }),
  layer(['src/main/exporters/**'], { uses: ['exporters'], packages: ['node:'] }),
  layer(['src/main/tasks/**', 'src/main/job.ts'], {
    uses: ['tasks', 'engine', 'tables', 'exporters'],
    packages: ['node:'],
  }),
  layer(['src/main/store/**'], { uses: ['store'], packages: ['node:', 'better-sqlite3'] }),
  layer(['src/main/services/**'], { uses: ['services', 'store'], typesOf: ['tasks'], packages: ['node:'] }),
  layer(['src/main/cli/**', 'src/main/cli.ts'], { uses: ['cli', 'services'], packages: ['node:'] }),
  layer(['src/main/desktop/**', 'src/main/index.ts', 'src/main/preload.ts'], {
    uses: ['desktop', 'services'],
    packages: ['node:', 'electron'],
  }),
)
