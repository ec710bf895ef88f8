import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

/** Bundling must carry each library's licence along. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' }

export default defineConfig({
  main: {
    build: {
      target: 'node22',
      license,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli.ts',
          job: 'src/main/job.ts',
          thread: 'src/main/engine/threads/thread.ts',
        },
        // Each process and thread starts sooner without the loader of ES modules.
        output: { format: 'cjs' },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { rolldownOptions: { input: 'src/main/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [vue()],
    build: { license, minify: true, chunkSizeWarningLimit: 2000 },
  },
})
