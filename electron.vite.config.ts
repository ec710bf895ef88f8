import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    build: {
      target: 'node22',
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli.ts',
          job: 'src/main/job.ts',
          thread: 'src/main/engine/threads/thread.ts',
        },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { rolldownOptions: { input: 'src/main/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [vue()],
    build: { minify: true, chunkSizeWarningLimit: 2000 },
  },
})
